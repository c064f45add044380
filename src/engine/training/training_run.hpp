#pragma once

#include <cstdint>
#include <filesystem>
#include <iosfwd>
#include <optional>

namespace gomoku::engine::training {

/// A training run: rounds of self-play, fitting and a match, from random weights.
struct TrainingConfig {
    /// These three decide the weights after each round.
    int games = 0;
    int nodes = 0;
    int seed = 0;

    /// A longer run begins with the same rounds as a shorter one.
    int rounds = 0;
    int threads = 1;
    /// Written after each round.
    std::filesystem::path out;
    /// The checkpoint folder. Rounds that it already holds are not repeated.
    std::optional<std::filesystem::path> state;
};

void run_training(const TrainingConfig& config, std::ostream& progress);

}  // namespace gomoku::engine::training
