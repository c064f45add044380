#include "checkpoints.hpp"

#include <charconv>
#include <stdexcept>

#include "gomoku/store/folder.hpp"

#include "training_files.hpp"

namespace gomoku::engine::training {

namespace fs = std::filesystem;

Checkpoints::Checkpoints(fs::path folder, const std::string& settings)
    : folder_(std::move(folder)) {
    std::error_code error;
    fs::create_directories(folder_, error);
    if (error)
        throw std::runtime_error("cannot use '" + folder_.string() +
                                 "' as a folder: " + error.message());
    const fs::path settings_file = folder_ / "settings.txt";
    if (!fs::exists(settings_file)) save_document(settings_file, settings + '\n');
    if (read_file(settings_file) != settings + '\n') {
        throw std::runtime_error(folder_.string() + " was begun with other settings: see " +
                                 settings_file.string());
    }
}

fs::path Checkpoints::file(int round, const char* extension) const {
    return folder_ / (std::to_string(round).append(extension));
}

int Checkpoints::last_round() const {
    int last = 0;
    for (const fs::path& each : fs::directory_iterator(folder_)) {
        const std::string name = each.filename();
        int round = 0;
        std::from_chars(name.data(), name.data() + name.size(), round);
        if (each == file(round, ".model")) last = std::max(last, round);
    }
    return last;
}

/// The model is written last, and so marks the round as finished.
void Checkpoints::save(int round, std::span<const SelfPlayGame> games, const Model& model) const {
    save_games(file(round, ".games"), games);
    save_weights(file(round, ".weights"), *model.quantised());
    save_model(file(round, ".model"), model);
}

std::vector<SelfPlayGame> Checkpoints::games(int round) const {
    return load_games(file(round, ".games"));
}

void Checkpoints::restore(int round, Model& model) const {
    load_model(file(round, ".model"), model);
}

}  // namespace gomoku::engine::training
