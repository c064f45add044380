#pragma once

// Play without looking ahead, for the lowest levels. Its mistakes are a beginner's: every move
// has a point to it, but it may be so taken up with its own line that it misses the other's.

#include "engine/board/position.hpp"
#include "engine/board/random.hpp"
#include "engine/eval/weights.hpp"

namespace gomoku::engine {

struct PolicyStyle {
    /// How often, in percent, such a threat goes unseen.
    int miss_four_percent = 0;
    int miss_three_percent = 0;
    /// At 100 a move is played as often as the weights expect it to be best; higher is wilder.
    int temperature = 100;
};

/// These return `no_cell` if no move is legal.
Cell sample_policy_move(const Position& position, const Weights& weights, const PolicyStyle& style,
                        Random& random);
/// Looks at nothing but its own lines.
Cell sample_attacking_move(const Position& position, const PolicyStyle& style, Random& random);

}  // namespace gomoku::engine
