#pragma once

#include <cstdint>
#include <filesystem>
#include <iosfwd>
#include <optional>

namespace gomoku::engine::training {

/// Rounds of self-play, fitting and a match, beginning from a network that knows nothing.
struct TrainingConfig {
    /// These three decide the weights after each round.
    int games = 0;
    int nodes = 0;
    int seed = 0;

    /// A longer course begins just as a shorter one does.
    int rounds = 0;
    int threads = 1;
    /// Written after each round.
    std::filesystem::path out;
    /// A folder to keep the rounds in. Those that it already holds are not done again.
    std::optional<std::filesystem::path> state;
};

void run_training(const TrainingConfig& config, std::ostream& progress);

}  // namespace gomoku::engine::training
