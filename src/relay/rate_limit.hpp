#pragma once

#include <algorithm>
#include <chrono>

#include "gomoku/core/clock.hpp"

namespace gomoku {

/// A token bucket that holds three seconds' worth.
class RateLimit {
public:
    /// 0 lifts the limit.
    RateLimit(unsigned per_second, Instant now)
        : per_second_(per_second), tokens_(capacity()), filled_at_(now) {}

    bool allows(Instant now) {
        if (per_second_ == 0) return true;
        const std::chrono::duration<double> idle = now - filled_at_;
        tokens_ = std::min(capacity(), tokens_ + idle.count() * per_second_);
        filled_at_ = now;
        if (tokens_ < 1) return false;
        tokens_ -= 1;
        return true;
    }

private:
    double capacity() const { return 3.0 * per_second_; }

    unsigned per_second_;
    double tokens_;
    Instant filled_at_;
};

}  // namespace gomoku
