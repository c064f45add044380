#pragma once

// The lowest levels, which sample moves from the policy without a search. They err as a beginner
// does: every move has a purpose, but they may attack when they should have blocked.

#include "engine/board/position.hpp"
#include "engine/board/random.hpp"
#include "engine/eval/weights.hpp"

namespace gomoku::engine {

struct PolicyStyle {
    /// How often the opponent's four, or three, is overlooked.
    int miss_four_percent = 0;
    int miss_three_percent = 0;
    /// The softmax temperature of attacking moves, in percent; higher is more random.
    int temperature = 100;
};

/// These return `no_cell` if no move is legal.
Cell sample_policy_move(const Position& position, const Weights& weights, const PolicyStyle& style,
                        Random& random);
/// Ignores the opponent's threats.
Cell sample_attacking_move(const Position& position, const PolicyStyle& style, Random& random);

}  // namespace gomoku::engine
