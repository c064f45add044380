#pragma once

#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

#include "gomoku/engine/player.hpp"

namespace gomoku {

/// Runs the searches of all computer players on a few threads of low priority. Each thread has
/// one engine, whose table serves every game, so memory does not grow with their number.
class SearchPool {
public:
    struct Job {
        Game game;
        /// Must have a deadline. The job is dropped once its stop is requested.
        engine::PlayOptions options;
        /// Called on the search's thread.
        std::function<void(const GameAction&)> done;
    };

    /// No thread starts until there is a job for it.
    explicit SearchPool(unsigned most_threads) : most_threads_(most_threads) {}

    void submit(Job job);

private:
    void work(const std::stop_token& closing);

    unsigned most_threads_;
    std::mutex mutex_;
    std::condition_variable_any wanted_;
    /// The earliest deadline first, which lets low levels and short clocks go ahead.
    std::multimap<Instant, Job> jobs_;
    std::size_t idle_ = 0;
    std::vector<std::jthread> threads_;
};

}  // namespace gomoku
