#pragma once

#include "gomoku/engine/engine.hpp"

#include "engine/board/random.hpp"

namespace gomoku::engine::training {

/// Samples a rule and a board size from the training distribution.
Rules random_rules(Random& random);

/// From two to seven stones, near each other and anywhere on the board.
Setup random_opening(const Rules& rules, Random& random);

/// An opening is balanced if a search of `nodes` gives neither side more than `max_lead`.
struct Balance {
    std::uint64_t nodes = 0;
    int max_lead = 0;
};

/// The first random opening that is balanced, or the most balanced of many.
Setup balanced_opening(Engine& engine, const Rules& rules, const Balance& balance, Random& random);

}  // namespace gomoku::engine::training
