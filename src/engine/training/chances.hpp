#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace gomoku::engine::training {

/// A search score other than a forced result, and the game's result for the mover: 1, 0.5 or 0.
struct Prediction {
    int score = 0;
    double result = 0;
};

/// From the first moves of one game of the shipped engine against itself.
std::vector<Prediction> predictions_in_game(std::uint64_t nodes, std::uint64_t seed);

/// The maximum-likelihood value of `points_per_logit`, from 20 to 2,000.
int fitted_points_per_logit(std::span<const Prediction> predictions);

}  // namespace gomoku::engine::training
