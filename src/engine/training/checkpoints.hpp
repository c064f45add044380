#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "model.hpp"
#include "self_play.hpp"

namespace gomoku::engine::training {

/// A folder with a checkpoint of each finished round, so that training can stop at any moment and
/// resume.
class Checkpoints {
public:
    /// Refuses a folder that was begun with other settings.
    Checkpoints(std::filesystem::path folder, const std::string& settings);

    /// 0 if none is finished.
    int last_round() const;
    void save(int round, std::span<const SelfPlayGame> games, const Model& model) const;

    std::vector<SelfPlayGame> games(int round) const;
    void restore(int round, Model& model) const;

private:
    std::filesystem::path file(int round, const char* extension) const;

    std::filesystem::path folder_;
};

}  // namespace gomoku::engine::training
