#pragma once

#include <cstdint>
#include <stop_token>
#include <vector>

#include "gomoku/engine/solver.hpp"
#include "gomoku/review/position.hpp"

namespace gomoku::puzzles {

struct Hold {
    /// The attacker's: `none` if the defence holds.
    engine::Solved attack = engine::Solved::unknown;
    /// If it holds, the defender's fours with their blocks, and then the move that ends the attack.
    /// If that is unknown, the same for a move that could not be refuted, if there is one. If the
    /// attack wins, the defender's best try and any win that is known to follow it.
    std::vector<Point> line;

    bool has_defence() const { return attack != engine::Solved::win && !line.empty(); }
};

/// Looks for one defence, where `Solver::defences` lists them all. It also sees that an attack
/// wins whose last move made no threat.
class HoldSearch {
public:
    /// All its calls together take about `nodes`, and one move a quarter of them.
    HoldSearch(engine::Engine& engine, engine::Solver& solver, std::uint64_t nodes,
               std::stop_token stop);

    /// For the defender, who is to move.
    Hold find(const review::Position& position);

private:
    Hold try_move(const review::Position& position, Point move);
    std::vector<Point> likeliest_first(const review::Position& position);
    engine::Solution solve(decltype(&engine::Solver::solve) question,
                           const review::Position& position);

    engine::Engine& engine_;
    engine::Solver& solver_;
    std::uint64_t left_;
    /// No one question may use up what the others need.
    std::uint64_t share_;
    std::stop_token stop_;
};

}  // namespace gomoku::puzzles
