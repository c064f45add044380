#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

#include "gomoku/core/clock.hpp"
#include "gomoku/engine/setup.hpp"

namespace gomoku::engine {

class TranspositionTable;
struct Weights;

/// Scores are for the player to move. This many points multiply the odds of winning by e,
/// as `gomoku-train chances` fits it to the results of games.
inline constexpr int points_per_logit = 285;
/// A forced win scores this, minus the number of stones until the five.
inline constexpr int win_score = 30000;

constexpr bool is_win(int score) {
    return score > win_score - 1000;
}

constexpr bool is_loss(int score) {
    return is_win(-score);
}

/// For a forced win or loss: how many stones the winner still has to play.
constexpr int winners_stones(int score) {
    return (win_score - (score < 0 ? -score : score) + 1) / 2;
}

/// From 0 to 1, where a draw counts half.
double winning_chance(int score);

inline constexpr int max_threads = 256;

/// A search ends at the first of these that it meets. On one thread and without a deadline, it is
/// deterministic.
struct Limits {
    std::optional<Instant> deadline;
    /// The soft deadline: no new iteration begins after it.
    std::optional<Instant> enough;
    std::optional<std::uint64_t> nodes;
    int depth = 100;
    std::stop_token stop;
    /// Root noise: each root move's score gains a seeded random amount up to this, so that games
    /// vary.
    int whim = 0;
    std::uint64_t seed = 0;
    /// Root moves to leave out. The line is empty if every other move loses at once.
    std::vector<Point> excluded;
    /// Up to `max_threads`. They share the transposition table, and `nodes` is for all together.
    int threads = 1;
};

struct Analysis {
    /// Empty only if no stone can be played.
    std::vector<Point> line;
    int score = 0;
    int depth = 0;
    std::uint64_t nodes = 0;

    Move move() const { return line.empty() ? Move() : line.front(); }
};

/// Searches two-player positions of any rule and size, one at a time.
class Engine {
public:
    /// Called with the result of each iteration.
    using Progress = std::function<void(const Analysis&)>;

    /// Besides its transposition table of at most `table_bytes`, an engine needs under 2 MB a
    /// thread.
    explicit Engine(std::size_t table_bytes);
    /// The weights must outlive it.
    Engine(std::size_t table_bytes, const Weights& weights);
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;
    ~Engine();

    const Weights& weights() const { return weights_; }

    Analysis search(const Setup& setup, const Limits& limits, const Progress& progress = {});
    /// Clears the transposition table, so that the next search is independent of earlier ones.
    void forget();

private:
    const Weights& weights_;
    std::unique_ptr<TranspositionTable> table_;
};

// Released names.
using Table = TranspositionTable;

}  // namespace gomoku::engine
