#pragma once

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <deque>
#include <mutex>
#include <optional>
#include <stop_token>
#include <utility>

#include "gomoku/core/clock.hpp"

#include "brain_command.hpp"

namespace gomoku::engine {

/// Passes commands from the thread that reads them to the one that answers them in order.
/// Yixin-Board sends others during a search, and its stop must not wait behind them.
class CommandQueue {
public:
    struct Entry {
        BrainCommand command;
        std::stop_token stop;
    };

    /// Waits while the queue is full.
    void push(BrainCommand command) {
        constexpr std::size_t capacity = 4096;
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return waiting_.size() < capacity; });
        waiting_.push_back({std::move(command), stop_.get_token()});
        changed_.notify_all();
    }

    /// Nothing once the queue is closed and empty.
    std::optional<Entry> pop() {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return closed_ || !waiting_.empty(); });
        changed_.notify_all();
        drained_ = waiting_.empty();
        if (drained_) return std::nullopt;
        Entry entry = std::move(waiting_.front());
        waiting_.pop_front();
        if (entry.command.asks_for_search()) search_start_ = std::chrono::steady_clock::now();
        return entry;
    }

    /// Stops the searches that have been pushed so far, and no later one.
    void stop_searches() {
        const std::lock_guard lock(mutex_);
        std::exchange(stop_, {}).request_stop();
    }

    void close() {
        const std::lock_guard lock(mutex_);
        closed_ = true;
        changed_.notify_all();
    }

    /// Once closed: waits until every command is answered, or the last search has run this long.
    void wait_for_last_search(Millis time) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] {
            return std::ranges::none_of(waiting_, &BrainCommand::asks_for_search, &Entry::command);
        });
        changed_.wait_until(lock, search_start_ + time, [&] { return drained_; });
    }

private:
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Entry> waiting_;
    std::stop_source stop_;
    Instant search_start_;
    bool closed_ = false;
    bool drained_ = false;
};

}  // namespace gomoku::engine
