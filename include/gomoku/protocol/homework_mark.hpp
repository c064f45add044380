#pragma once

#include <cstdint>

#include "gomoku/core/spelling.hpp"

namespace gomoku {

/// `shown` is a puzzle whose solution was asked for, which can then no longer be solved.
enum class HomeworkState : std::uint8_t { open, solved, shown };

constexpr auto spellings(HomeworkState) {
    return spelled("open", "solved", "shown");
}

/// How one member has done at one puzzle.
struct HomeworkMark {
    HomeworkState state = HomeworkState::open;
    /// One for each different wrong move, and one for solving it.
    int tries = 0;
    bool hinted = false;
    /// It was finished after the due day.
    bool late = false;

    bool is_open() const { return state == HomeworkState::open; }
    bool is_solved() const { return state == HomeworkState::solved; }
    int wrong_moves() const { return tries - (is_solved() ? 1 : 0); }

    friend bool operator==(const HomeworkMark&, const HomeworkMark&) = default;
};

}  // namespace gomoku
