#pragma once

#include <span>

#include "backprop.hpp"
#include "model.hpp"
#include "self_play.hpp"

namespace gomoku::engine::training {

/// A step looks at some positions from each of this many games.
inline constexpr int games_per_batch = 128;

/// Teaches the score what the search saw and what came after, and the ratings the move that it
/// chose. The rate falls to nothing. Threads do not change the outcome. Returns the loss in the
/// last quarter of the steps.
Loss fit(Model& model, std::span<const SelfPlayGame> games, int steps, float learning_rate,
         int threads, Random random);

}  // namespace gomoku::engine::training
