#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <variant>
#include <vector>

#include "gomoku/puzzles/attempt.hpp"
#include "gomoku/review/review.hpp"

namespace gomoku::puzzles {

/// Why a position is no puzzle.
enum class Unsound : std::uint8_t {
    has_five,
    no_win,
    no_threat,
    no_defence,
    /// The solver's limit came first.
    unsettled,
};

constexpr auto spellings(Unsound) {
    return spelled("has_five", "no_win", "no_threat", "no_defence", "unsettled");
}

/// Answers the moves of puzzles with the solver, so that any move which keeps the win is right.
/// It takes about 25 MB, and a call may take a second: keep one, on a thread of its own. A call's
/// result means nothing once its `stop` is requested.
class Checker {
public:
    Checker();

    /// The attempt must not be solved yet.
    Ruling check(const Attempt& attempt, Point move, const std::stop_token& stop = {});
    /// Its line is empty only if no solution was found again within the limit.
    Hint hint(const Attempt& attempt, const std::stop_token& stop = {});

    /// Proves a position for two players, and gives it a theme and a rating. Without a goal it is
    /// a win if there is one, and otherwise a defence. A defence counts if no win is found after
    /// it. A hard position takes two seconds.
    std::variant<Puzzle, Unsound> examine(const review::Position& position, Move last = {},
                                          std::optional<Goal> goal = {},
                                          const std::stop_token& stop = {});
    /// The wins and defences that this player missed in a reviewed game, in the game's order.
    std::vector<Puzzle> missed_by(Colour player, const review::Line& line,
                                  const review::Review& review, const std::stop_token& stop = {});

private:
    Ruling check_attack(const review::Position& after, const std::stop_token& stop);
    Ruling check_defence(const review::Position& after, const std::stop_token& stop);

    engine::Engine engine_;
    engine::Solver solver_;
};

}  // namespace gomoku::puzzles
