#pragma once

// Play without looking ahead, for the lowest levels. Its mistakes are a beginner's: every move
// has a point to it, but it may be so taken up with its own line that it misses the other's.

#include "engine/board/position.hpp"
#include "engine/board/random.hpp"
#include "engine/eval/weights.hpp"

namespace gomoku::engine {

struct Temperament {
    /// How often, in percent, such a threat goes unseen.
    int overlooks_four = 0;
    int overlooks_three = 0;
    /// At 100 a move is played as often as the weights expect it to be best; higher is wilder.
    int impulse = 100;
};

/// These return `no_cell` if no move is legal.
Cell feel_for_move(const Position& position, const Weights& weights, const Temperament& temperament,
                   Random& random);
/// Looks at nothing but its own lines.
Cell follow_own_plan(const Position& position, const Temperament& temperament, Random& random);

}  // namespace gomoku::engine
