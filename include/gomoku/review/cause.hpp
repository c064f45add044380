#pragma once

// Why a move was bad, in the game's own terms. All of it is proved, by the rules or the solver.

#include <cstdint>
#include <optional>
#include <vector>

#include "gomoku/engine/solver.hpp"
#include "gomoku/review/threats.hpp"

namespace gomoku::review {

/// How a forced win begins, simplest first.
enum class Tactic : std::uint8_t {
    five,
    open_four,
    double_four,
    four_three,
    double_three,
    /// It ends with a four whose block is forbidden to Black.
    trap,
    fours,
    threats,
};

constexpr auto spellings(Tactic) {
    return spelled("five", "open_four", "double_four", "four_three", "double_three", "trap",
                   "fours", "threats");
}

struct ForcedWin {
    Colour winner = Colour::black;
    Tactic tactic = Tactic::five;
    /// Both sides' stones in turn, the winner's first, as in `engine::Solution`.
    std::vector<Point> line;
    /// For `five` the four, and for `open_four` the three, that is on the board. Otherwise the
    /// fours and then the threes that the first move makes.
    std::vector<Row> rows;
    /// For a trap: the point that Black may not block, and why.
    Move forbidden;
    std::optional<Foul> foul;

    /// The winner's stones, with the one that makes five.
    int moves() const { return static_cast<int>(line.size() + 1) / 2 + (forbidden ? 1 : 0); }

    friend bool operator==(const ForcedWin&, const ForcedWin&) = default;
};

/// Names the win that the solver has proved for the player to move.
ForcedWin name_win(const Position& position, const engine::Solution& solution);

/// The simplest forced win of the player to move that is found within `limits`, which must bound
/// the nodes. There must be no five on the board.
std::optional<ForcedWin> find_win(engine::Solver& solver, const Position& position,
                                  const engine::Limits& limits);

enum class Lapse : std::uint8_t {
    /// The opponent had a four or an open three, and still has it.
    ignored,
    /// The mover had this win.
    missed,
    /// The opponent has this win now.
    allowed,
};

constexpr auto spellings(Lapse) {
    return spelled("ignored", "missed", "allowed");
}

struct Cause {
    Lapse lapse = Lapse::ignored;
    /// If it was missed, from the position before the move. Otherwise from the one after.
    ForcedWin win;
    /// For what was ignored: every move that stops it. Empty if the mover had a win by fours
    /// instead, and so did not have to.
    std::vector<Point> blocks;

    /// The points that its sentence names, for a board to ring.
    std::vector<Point> points() const {
        return lapse == Lapse::ignored ? blocks : std::vector{win.line.front()};
    }

    friend bool operator==(const Cause&, const Cause&) = default;
};

/// Whether the move leaves standing a four or an open three that could have been blocked.
bool ignores_threat(const Position& position, Move move);

/// What is wrong with a move that is not known to win, simplest first.
std::vector<Cause> causes_of(engine::Solver& solver, const Position& position, Move move,
                             const engine::Limits& limits);

}  // namespace gomoku::review
