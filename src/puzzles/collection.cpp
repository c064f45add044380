#include "gomoku/puzzles/collection.hpp"

#include <algorithm>
#include <map>
#include <sstream>
#include <string>

#include "gomoku/core/embedded.hpp"

namespace gomoku {

/// Made by the build.
std::span<const EmbeddedFile> puzzle_files();

namespace puzzles {
namespace {

struct Collection {
    std::vector<Puzzle> puzzles;
    std::map<std::string, const Puzzle*, std::less<>> by_id;

    Collection() {
        std::istringstream lines{std::string(puzzle_files().front().bytes)};
        for (std::string line; std::getline(lines, line);)
            puzzles.push_back(from_text(line).value());
        for (const Puzzle& puzzle : puzzles) by_id.emplace(puzzle.id(), &puzzle);
    }
};

const Collection& collection() {
    static const Collection instance;
    return instance;
}

}  // namespace

std::span<const Puzzle> shipped() {
    return collection().puzzles;
}

const Puzzle* find_shipped(std::string_view id) {
    const auto found = collection().by_id.find(id);
    return found == collection().by_id.end() ? nullptr : found->second;
}

bool Filter::admits(const Puzzle& puzzle) const {
    return (!rule || rule == puzzle.position.rule) && (!theme || theme == puzzle.theme) &&
           (!difficulty || difficulty == puzzle.difficulty());
}

std::vector<const Puzzle*> shipped_where(const Filter& filter) {
    std::vector<const Puzzle*> found;
    for (const Puzzle& puzzle : shipped()) {
        if (filter.admits(puzzle)) found.push_back(&puzzle);
    }
    return found;
}

const Puzzle& puzzle_of_the_day(std::chrono::sys_days day) {
    constexpr Filter suitable{.rule = Rule::freestyle, .difficulty = Difficulty::medium};
    // In the order of their ids they are shuffled, and none comes twice before all have come.
    std::vector<const Puzzle*> shuffled;
    for (const auto& [id, puzzle] : collection().by_id) {
        if (suitable.admits(*puzzle)) shuffled.push_back(puzzle);
    }
    return *shuffled[static_cast<std::size_t>(day.time_since_epoch().count()) % shuffled.size()];
}

}  // namespace puzzles
}  // namespace gomoku
