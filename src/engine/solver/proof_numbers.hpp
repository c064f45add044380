#pragma once

#include <cstdint>

#include "engine/board/line_table.hpp"

namespace gomoku::engine {

/// Estimates of the work that is left to prove that the side to move gets its way (`phi`), and that
/// it does not (`delta`). 0 means proved.
struct ProofNumbers {
    static constexpr std::uint32_t infinite = 1U << 30;

    std::uint32_t phi = 1;
    std::uint32_t delta = 1;

    bool is_settled() const { return phi == 0 || delta == 0; }
};

/// What is known of a move that has not been searched.
struct MoveFeatures {
    bool by_attacker = false;
    /// The network's value for the attacker before the move, as log-odds.
    float value = 0;
    /// How far the move's policy logit is below the best.
    float policy_gap = 0;
    /// Stones since the root.
    int ply = 0;
    /// The best that it makes in any one line.
    Shape shape = Shape::dead;
};

/// The numbers of the position after the move.
ProofNumbers estimate(const MoveFeatures& move);

}  // namespace gomoku::engine
