#include "training_files.hpp"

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

bool is_plausible(const GameHeader& header, std::size_t bytes_left) {
    return header.size >= Board::min_size && header.size <= Board::max_size && header.steps > 0 &&
           static_cast<std::size_t>(header.steps) <= bytes_left / sizeof(SelfPlayGame::Step);
}

template <class T>
std::string_view bytes_of(std::span<T> items) {
    return {reinterpret_cast<const char*>(items.data()), items.size_bytes()};
}

template <class T>
void read_into(std::string_view& bytes, std::span<T> items) {
    std::memcpy(items.data(), bytes.data(), items.size_bytes());
    bytes.remove_prefix(items.size_bytes());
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

/// Fills a network, or a model's state, with all of a file's bytes.
template <class T>
void read_whole(const fs::path& file, std::string_view bytes, std::span<T> items) {
    if (bytes.size() != items.size_bytes())
        throw std::runtime_error(file.string() + " is for a network of another shape");
    read_into(bytes, items);
}

}  // namespace

std::string read_file(const fs::path& file) {
    std::ostringstream all;
    if (!(all << std::ifstream(file, std::ios::binary).rdbuf())) {
        throw std::runtime_error("cannot read " + file.string());
    }
    return std::move(all).str();
}

void save_weights(const fs::path& file, const Weights& weights) {
    save_document(file, bytes_of(std::span(&weights, 1)));
}

std::unique_ptr<Weights> load_weights(const fs::path& file) {
    auto weights = std::make_unique<Weights>();
    read_whole(file, read_file(file), std::span(weights.get(), 1));
    return weights;
}

void save_games(const fs::path& file, std::span<const SelfPlayGame> games) {
    std::string bytes;
    for (const SelfPlayGame& game : games) {
        const GameHeader header{static_cast<std::int16_t>(game.rules.size),
                                static_cast<std::int16_t>(game.rules.rule),
                                static_cast<std::int32_t>(game.steps.size())};
        bytes.append(bytes_of(std::span(&header, 1))).append(bytes_of(std::span(game.steps)));
    }
    save_with_checksum(file, std::move(bytes));
}

std::vector<SelfPlayGame> load_games(const fs::path& file) {
    const std::string bytes = load_with_checksum(file);
    std::vector<SelfPlayGame> games;
    for (std::string_view left = bytes; !left.empty();) {
        GameHeader header{};
        if (left.size() >= sizeof header) read_into(left, std::span(&header, 1));
        // A model's file has a good checksum too.
        if (!is_plausible(header, left.size()))
            throw std::runtime_error(file.string() + " is not a file of games");
        games.push_back(
            {{header.size, Rule(header.rule)}, std::vector<SelfPlayGame::Step>(header.steps)});
        read_into(left, std::span(games.back().steps));
    }
    return games;
}

void save_model(const fs::path& file, const Model& model) {
    save_with_checksum(file, std::string(bytes_of(std::span(model.state()))));
}

void load_model(const fs::path& file, Model& model) {
    Model::State state = model.state();
    read_whole(file, load_with_checksum(file), std::span(state));
    model.restore(std::move(state));
}

}  // namespace gomoku::engine::training
