#pragma once

#include <algorithm>
#include <optional>
#include <random>

#include "gomoku/core/clock.hpp"

namespace gomoku::client {

/// When to try again during one outage: exponential, with jitter, so that a restarted relay does
/// not get all its clients back in the same instant.
class Backoff {
public:
    explicit Backoff(Instant began) : began_(began) {}

    Instant began() const { return began_; }

    void on_failure(Instant now) {
        delay_ = std::clamp(2 * delay_, Millis{200}, Millis{4000});
        next_try_ = now + delay_ / 2 + Millis{std::random_device()() % (delay_.count() / 2 + 1)};
    }

    /// True once after each failure.
    bool take_due(Instant now) {
        if (!next_try_ || now < *next_try_) return false;
        next_try_.reset();
        return true;
    }

private:
    Instant began_;
    Millis delay_{0};
    std::optional<Instant> next_try_;
};

}  // namespace gomoku::client
