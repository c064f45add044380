#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <vector>

#include "gomoku/core/spelling.hpp"
#include "gomoku/engine/engine.hpp"

namespace gomoku::engine {

/// What every move of the attacker's must be.
enum class Attack : std::uint8_t {
    /// A four (VCF).
    fours,
    /// Any move after which the attacker would win by fours if the defender passed (VCT).
    threats,
};

enum class Solved : std::uint8_t {
    win,
    /// Proved: the attacker has no win of that kind.
    none,
    /// A limit was reached first.
    unknown,
};

constexpr auto spellings(Solved) {
    return spelled("win", "none", "unknown");
}

struct Solution {
    Solved result = Solved::unknown;
    /// For a win: both sides' stones in turn, from the side to move, up to the five or to a four
    /// that Black may not block. The defender holds out longest, but plays no useless four.
    std::vector<Point> line;
    /// For a win: whether fours alone bring it.
    bool by_fours = false;
    /// For a win: the search's score for the side to move, which counts the stones to the five.
    int score = 0;
    std::uint64_t nodes = 0;

    /// For a win: false if the line ends with a four that Black may not block.
    bool ends_in_five() const { return std::abs(score) == win_score - std::ssize(line); }
};

struct Defences {
    /// The opponent's win if the side to move passed. Unless it is a win, the lists are empty.
    Solution threat;
    /// The moves after which the opponent is proved to have no such win, in reading order. A four
    /// that only puts the defence off is among them only if nothing else is.
    std::vector<Point> points;
    /// The moves that were not settled within the limits.
    std::vector<Point> undecided;
    std::uint64_t nodes = 0;
};

/// Proves forced wins in two-player positions of any rule and size, one at a time. A position must
/// hold no five. Of `Limits` it heeds `deadline`, `nodes` and `stop`; without a deadline it is
/// deterministic.
class Solver {
public:
    /// What it proves is kept in tables of at most `table_bytes`, and serves later calls.
    explicit Solver(std::size_t table_bytes);
    Solver(const Solver&) = delete;
    Solver& operator=(const Solver&) = delete;
    ~Solver();

    /// Whether the side to move wins by force. It prefers a short win.
    Solution solve(const Setup& setup, Attack attack, const Limits& limits);
    /// Whether the side that has just moved wins by force, whatever the side to move does. The line
    /// begins with the best defence, and is empty if Black may not block a four.
    Solution solve_after_move(const Setup& setup, Attack attack, const Limits& limits);
    /// Every move with which the side to move stops the opponent's forced win.
    Defences defences(const Setup& setup, Attack attack, const Limits& limits);

private:
    struct Tables;
    std::unique_ptr<Tables> tables_;
};

}  // namespace gomoku::engine
