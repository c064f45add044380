#pragma once

#include "gomoku/engine/engine.hpp"

#include "engine/board/random.hpp"

namespace gomoku::engine::training {

/// Each rule, and the two common sizes, about as often as training should see them.
Rules random_rules(Random& random);

/// From two to seven stones, near each other and anywhere on the board.
Setup random_opening(const Rules& rules, Random& random);

/// What it takes for an opening to count as even.
struct Balance {
    std::uint64_t nodes = 0;
    int max_lead = 0;
};

/// The first scattered opening that is even, or the most even of many.
Setup balanced_opening(Engine& engine, const Rules& rules, const Balance& balance, Random& random);

}  // namespace gomoku::engine::training
