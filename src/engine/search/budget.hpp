#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <limits>
#include <thread>
#include <utility>

#include "gomoku/engine/engine.hpp"
#include "gomoku/engine/yielding.hpp"

namespace gomoku::engine {

inline bool is_past(const std::optional<Instant>& moment) {
    return moment && std::chrono::steady_clock::now() >= *moment;
}

/// The same limits with `spent` nodes gone, and at most `most` left.
inline Limits remainder(Limits limits, std::uint64_t spent,
                        std::uint64_t most = std::numeric_limits<std::uint64_t>::max()) {
    limits.nodes =
        limits.nodes ? std::min(most, *limits.nodes - std::min(*limits.nodes, spent)) : most;
    return limits;
}

/// Counts a search's nodes, and says when it must end.
class Budget {
public:
    /// The threads of one search each have a budget, and add their nodes to `total`.
    explicit Budget(const Limits& limits, std::atomic<std::uint64_t>* total = nullptr)
        : limits_(limits), total_(total) {}

    /// With the other threads', as of the last check.
    std::uint64_t nodes() const { return nodes_ + others_; }
    /// Once true, the scores that the search is returning are invalid.
    bool exhausted() const { return exhausted_; }

    void count_node() {
        constexpr std::uint64_t nodes_between_checks = 64;
        if (++nodes_ % nodes_between_checks == 0) check_limits();
    }

    bool allows_another_iteration() {
        check_limits();
        return !exhausted_ && !is_past(limits_.enough);
    }

private:
    void check_limits() {
        if (yields_while_searching) std::this_thread::yield();
        if (total_) {
            const std::uint64_t before = std::exchange(reported_, nodes_);
            others_ = total_->fetch_add(nodes_ - before, std::memory_order_relaxed) - before;
        }
        exhausted_ = exhausted_ || (limits_.nodes && nodes() >= *limits_.nodes) ||
                     limits_.stop.stop_requested() || is_past(limits_.deadline);
    }

    const Limits& limits_;
    std::atomic<std::uint64_t>* total_;
    std::uint64_t nodes_ = 0;
    std::uint64_t reported_ = 0;
    std::uint64_t others_ = 0;
    bool exhausted_ = false;
};

}  // namespace gomoku::engine
