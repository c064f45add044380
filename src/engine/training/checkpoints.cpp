#include "checkpoints.hpp"

#include <charconv>
#include <cstring>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include "gomoku/store/folder.hpp"

namespace gomoku::engine::training {
namespace {

namespace fs = std::filesystem;

/// Precedes each game's steps in a `.games` file.
struct GameHeader {
    std::int16_t size;
    std::int16_t rule;
    std::int32_t steps;
};

template <class T>
std::string_view bytes_of(std::span<T> items) {
    return {reinterpret_cast<const char*>(items.data()), items.size_bytes()};
}

template <class T>
void read_into(std::string_view& bytes, std::span<T> items) {
    std::memcpy(items.data(), bytes.data(), items.size_bytes());
    bytes.remove_prefix(items.size_bytes());
}

std::string read_file(const fs::path& file) {
    std::ostringstream all;
    if (!(all << std::ifstream(file, std::ios::binary).rdbuf())) {
        throw std::runtime_error("cannot read " + file.string());
    }
    return std::move(all).str();
}

std::uint64_t checksum(std::string_view bytes) {
    std::uint64_t sum = 0;
    for (const char byte : bytes) sum = mix64(sum + static_cast<unsigned char>(byte));
    return sum;
}

/// The checksum is appended.
void save_with_checksum(const fs::path& file, std::string bytes) {
    const std::uint64_t sum = checksum(bytes);
    save_document(file, bytes.append(bytes_of(std::span(&sum, 1))));
}

std::string load_with_checksum(const fs::path& file) {
    std::string bytes = read_file(file);
    const std::size_t size = bytes.size() - std::min(bytes.size(), sizeof(std::uint64_t));
    const std::uint64_t sum = checksum(std::string_view(bytes).substr(0, size));
    if (!bytes.ends_with(bytes_of(std::span(&sum, 1)))) {
        throw std::runtime_error(file.string() + " is damaged");
    }
    bytes.resize(size);
    return bytes;
}

}  // namespace

void save_weights(const fs::path& file, const Weights& weights) {
    save_document(file, bytes_of(std::span(&weights, 1)));
}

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
    std::string bytes;
    for (const SelfPlayGame& game : games) {
        const GameHeader header{static_cast<std::int16_t>(game.rules.size),
                                static_cast<std::int16_t>(game.rules.rule),
                                static_cast<std::int32_t>(game.steps.size())};
        bytes.append(bytes_of(std::span(&header, 1))).append(bytes_of(std::span(game.steps)));
    }
    save_with_checksum(file(round, ".games"), std::move(bytes));
    save_weights(file(round, ".weights"), *model.quantised());
    save_with_checksum(file(round, ".model"), std::string(bytes_of(std::span(model.state()))));
}

std::vector<SelfPlayGame> Checkpoints::load_games(int round) const {
    const std::string bytes = load_with_checksum(file(round, ".games"));
    std::vector<SelfPlayGame> games;
    for (std::string_view left = bytes; !left.empty();) {
        GameHeader header{};
        read_into(left, std::span(&header, 1));
        games.push_back(
            {{header.size, Rule(header.rule)}, std::vector<SelfPlayGame::Step>(header.steps)});
        read_into(left, std::span(games.back().steps));
    }
    return games;
}

void Checkpoints::restore(int round, Model& model) const {
    const std::string bytes = load_with_checksum(file(round, ".model"));
    Model::State state = model.state();
    if (bytes.size() != std::span(state).size_bytes()) {
        throw std::runtime_error(file(round, ".model").string() +
                                 " is for a network of another shape");
    }
    std::string_view left = bytes;
    read_into(left, std::span(state));
    model.restore(std::move(state));
}

}  // namespace gomoku::engine::training
