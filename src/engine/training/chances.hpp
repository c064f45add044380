#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace gomoku::engine::training {

/// A score that was no proof, and how the game ended for the mover: 1, 0.5 or 0.
struct Prediction {
    int score = 0;
    double result = 0;
};

/// From the first moves of one game of the shipped engine against itself.
std::vector<Prediction> predictions_in_game(std::uint64_t nodes, std::uint64_t seed);

/// The points for each logit under which the results are likeliest, from 20 to 2,000.
int fitted_points_per_logit(std::span<const Prediction> predictions);

}  // namespace gomoku::engine::training
