#pragma once

#include <span>

#include "backprop.hpp"
#include "model.hpp"
#include "self_play.hpp"

namespace gomoku::engine::training {

/// A batch has some positions from each of this many games.
inline constexpr int games_per_batch = 128;

/// Trains the value head on TD(λ) targets, and the policy head on the search's best move. The
/// learning rate decays linearly to zero. The number of threads does not change the result. Returns
/// the loss over the last quarter of the steps.
Loss fit(Model& model, std::span<const SelfPlayGame> games, int steps, float learning_rate,
         int threads, Random random);

}  // namespace gomoku::engine::training
