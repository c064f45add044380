#pragma once

#include <string>

#include "gomoku/engine/solver.hpp"
#include "gomoku/review/position.hpp"

namespace gomoku::present {

struct SolverQuestion {
    engine::Attack attack = engine::Attack::threats;
    /// How to stop the opponent's win, rather than how to win.
    bool defends = false;

    Colour attacker(const review::Position& position) const {
        return defends ? review::opponent_of(position.to_move) : position.to_move;
    }
};

/// The solver's answer in a sentence or two. For a win, only `found.threat` counts.
std::string solver_text(const review::Position& position, SolverQuestion question,
                        const engine::Defences& found, Millis taken);

}  // namespace gomoku::present
