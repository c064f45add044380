#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "gomoku/puzzles/puzzle.hpp"
#include "gomoku/review/cause.hpp"

namespace gomoku::puzzles {

enum class Outcome : std::uint8_t {
    /// The point is taken, off the board or forbidden. It counts for nothing.
    illegal,
    /// The opponent has replied, and the puzzle goes on.
    right,
    solved,
    wrong,
    /// Neither a win nor a defence against it could be proved. It counts for nothing.
    unproved,
};

constexpr auto spellings(Outcome) {
    return spelled("illegal", "right", "solved", "wrong", "unproved");
}

/// The answer to a move in a puzzle.
struct Ruling {
    Outcome outcome = Outcome::illegal;
    /// What follows the move, the opponent's stone first: the reply if it is right, the way to the
    /// five if it solves the puzzle, and the refutation if it is wrong.
    std::vector<Point> line;
    /// For a wrong move after which the opponent wins by force. It never gives the solution away.
    std::optional<review::ForcedWin> punishment;
    std::optional<Foul> foul;
};

/// Help with the next move.
struct Hint {
    /// The stones to look at. It may be empty.
    std::vector<Point> stones;
    /// A solution from here, ours first. A hint shows the first point only when asked again.
    std::vector<Point> line;
};

/// A puzzle while it is being solved.
struct Attempt {
    Puzzle puzzle;
    /// The right moves and their replies.
    std::vector<Point> played;
    int wrong_moves = 0;
    /// A hint or the solution was shown.
    bool helped = false;
    bool solved = false;

    review::Position position() const;
    Move last_move() const { return played.empty() ? puzzle.last : played.back(); }
    /// A wrong move is only counted, so the player goes on from the same position.
    void apply(Point move, const Ruling& ruling);

    friend bool operator==(const Attempt&, const Attempt&) = default;
};

}  // namespace gomoku::puzzles
