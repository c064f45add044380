#pragma once

#include <cstdint>
#include <vector>

#include "gomoku/engine/engine.hpp"

#include "../random.hpp"

namespace gomoku::engine::training {

/// A game, with what the engine thought along the way.
struct Lesson {
    struct Step {
        Point move;
        int score = 0;
    };

    Setup opening;
    std::vector<Step> steps;
    /// For the side that moves first after the opening: 1, 0.5 or 0.
    float result = 0.5F;
};

/// A few stones anywhere on a 15×15 board, that a short search finds about even.
Setup balanced_opening(Engine& engine, Variant variant, Random& random);

/// The same weights, nodes a move and seed give the same game.
Lesson play_itself(const Weights& weights, std::uint64_t nodes, std::uint64_t seed);

}  // namespace gomoku::engine::training
