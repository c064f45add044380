#pragma once

#include <span>

#include "backprop.hpp"
#include "model.hpp"
#include "self_play.hpp"

namespace gomoku::engine::training {

/// A batch has some positions from each of this many games.
inline constexpr int games_per_batch = 128;
/// One game's positions are strongly correlated, so only some are sampled.
inline constexpr int sample_percent = 25;
inline constexpr int games_worth_per_batch = games_per_batch * sample_percent / 100;

/// Trains the value head on TD(λ) targets, and the policy head on the search's best move. The
/// learning rate warms up, and then decays linearly to zero. The number of threads does not change
/// the result. Returns the loss over the last quarter of the steps.
Loss fit(Model& model, std::span<const SelfPlayGame> games, int steps, float learning_rate,
         int threads, Random random);

/// Over every position of the games.
Loss loss_on(const Model& model, std::span<const SelfPlayGame> games);

}  // namespace gomoku::engine::training
