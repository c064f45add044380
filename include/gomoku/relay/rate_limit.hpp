#pragma once

#include <algorithm>
#include <chrono>

#include "gomoku/core/clock.hpp"

namespace gomoku {

/// A token bucket.
class RateLimit {
public:
    /// A rate of 0 lifts the limit.
    RateLimit(double per_second, double burst, Instant now)
        : per_second_(per_second), burst_(burst), tokens_(burst), filled_at_(now) {}

    bool is_rested(Instant now) const { return tokens_at(now) >= burst_; }
    bool is_spent(Instant now) const { return per_second_ != 0 && tokens_at(now) < 1; }

    /// Takes a token if there is one.
    bool allows(Instant now) {
        if (per_second_ == 0) return true;
        if (is_spent(now)) return false;
        tokens_ = tokens_at(now) - 1;
        filled_at_ = now;
        return true;
    }

    /// Returns a token that was taken.
    void give_back() { tokens_ += 1; }

private:
    double tokens_at(Instant now) const {
        const std::chrono::duration<double> idle = now - filled_at_;
        return std::min(burst_, tokens_ + idle.count() * per_second_);
    }

    double per_second_;
    double burst_;
    double tokens_;
    Instant filled_at_;
};

}  // namespace gomoku
