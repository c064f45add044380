#pragma once

// The puzzles that are inside the program.

#include <chrono>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "gomoku/puzzles/puzzle.hpp"

namespace gomoku::puzzles {

/// Easiest first. Read at the first call, from any thread.
std::span<const Puzzle> shipped();

/// Null if there is none.
const Puzzle* find_shipped(std::string_view id);

/// What is unset does not matter.
struct Filter {
    std::optional<Rule> rule;
    std::optional<Theme> theme;
    std::optional<Difficulty> difficulty;

    bool admits(const Puzzle& puzzle) const;

    friend bool operator==(const Filter&, const Filter&) = default;
};

/// Easiest first.
std::vector<const Puzzle*> shipped_where(const Filter& filter);

/// The same for everyone on that day of their own calendar: freestyle, of medium difficulty.
const Puzzle& puzzle_of_the_day(std::chrono::sys_days day);

}  // namespace gomoku::puzzles
