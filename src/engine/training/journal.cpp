#include "journal.hpp"

#include <charconv>
#include <cstring>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include "gomoku/store/folder.hpp"

namespace gomoku::engine::training {
namespace {

namespace fs = std::filesystem;

/// In the file of games, each game's steps follow one of these.
struct Heading {
    std::int16_t size;
    std::int16_t rule;
    std::int32_t steps;
};

template <class T>
std::string_view bytes_of(std::span<T> items) {
    return {reinterpret_cast<const char*>(items.data()), items.size_bytes()};
}

template <class T>
void take(std::string_view& bytes, std::span<T> items) {
    std::memcpy(items.data(), bytes.data(), items.size_bytes());
    bytes.remove_prefix(items.size_bytes());
}

std::string contents(const fs::path& file) {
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

/// The checksum goes last.
void save_sealed(const fs::path& file, std::string bytes) {
    const std::uint64_t sum = checksum(bytes);
    save_document(file, bytes.append(bytes_of(std::span(&sum, 1))));
}

std::string unsealed(const fs::path& file) {
    std::string bytes = contents(file);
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

Journal::Journal(fs::path folder, const std::string& settings) : folder_(std::move(folder)) {
    std::error_code error;
    fs::create_directories(folder_, error);
    if (error)
        throw std::runtime_error("cannot use '" + folder_.string() +
                                 "' as a folder: " + error.message());
    const fs::path label = folder_ / "settings.txt";
    if (!fs::exists(label)) save_document(label, settings + '\n');
    if (contents(label) != settings + '\n') {
        throw std::runtime_error(folder_.string() + " was begun with other settings: see " +
                                 label.string());
    }
}

fs::path Journal::file(int round, const char* ending) const {
    return folder_ / (std::to_string(round).append(ending));
}

int Journal::last_round() const {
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
void Journal::keep(int round, std::span<const Lesson> lessons, const Model& model) const {
    std::string bytes;
    for (const Lesson& lesson : lessons) {
        const Heading heading{static_cast<std::int16_t>(lesson.rules.size),
                              static_cast<std::int16_t>(lesson.rules.rule),
                              static_cast<std::int32_t>(lesson.steps.size())};
        bytes.append(bytes_of(std::span(&heading, 1))).append(bytes_of(std::span(lesson.steps)));
    }
    save_sealed(file(round, ".games"), std::move(bytes));
    save_weights(file(round, ".weights"), *model.quantised());
    save_sealed(file(round, ".model"), std::string(bytes_of(std::span(model.state()))));
}

std::vector<Lesson> Journal::lessons(int round) const {
    const std::string bytes = unsealed(file(round, ".games"));
    std::vector<Lesson> lessons;
    for (std::string_view left = bytes; !left.empty();) {
        Heading heading{};
        take(left, std::span(&heading, 1));
        lessons.push_back(
            {{heading.size, Rule(heading.rule)}, std::vector<Lesson::Step>(heading.steps)});
        take(left, std::span(lessons.back().steps));
    }
    return lessons;
}

void Journal::restore(int round, Model& model) const {
    const std::string bytes = unsealed(file(round, ".model"));
    Model::State state = model.state();
    if (bytes.size() != std::span(state).size_bytes()) {
        throw std::runtime_error(file(round, ".model").string() +
                                 " is for a network of another shape");
    }
    std::string_view left = bytes;
    take(left, std::span(state));
    model.restore(std::move(state));
}

}  // namespace gomoku::engine::training
