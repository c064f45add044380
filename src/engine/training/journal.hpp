#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "model.hpp"
#include "self_play.hpp"

namespace gomoku::engine::training {

void save_weights(const std::filesystem::path& file, const Weights& weights);

/// A folder that holds what each finished round left, so that training can stop at any moment and
/// go on. A file that is missing or damaged is an error that names it.
class Journal {
public:
    /// Refuses a folder that was begun with other settings.
    Journal(std::filesystem::path folder, const std::string& settings);

    /// 0 if none is finished.
    int last_round() const;
    void keep(int round, std::span<const Lesson> lessons, const Model& model) const;

    std::vector<Lesson> lessons(int round) const;
    void restore(int round, Model& model) const;

private:
    std::filesystem::path file(int round, const char* ending) const;

    std::filesystem::path folder_;
};

}  // namespace gomoku::engine::training
