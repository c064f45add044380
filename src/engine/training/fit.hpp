#pragma once

#include <span>

#include "model.hpp"
#include "self_play.hpp"

namespace gomoku::engine::training {

/// Mean cross-entropies, in nats.
struct Loss {
    double of_scores = 0;
    double of_moves = 0;
};

/// Logistic regression: of the score on what the search and the result showed, and of the
/// ratings on the move that was played. Returns the loss in the last epoch.
Loss fit(Model& model, std::span<const Lesson> lessons, int epochs, int threads, Random& random);

}  // namespace gomoku::engine::training
