#pragma once

#include <algorithm>
#include <chrono>

namespace gomoku {

using Millis = std::chrono::milliseconds;
/// Always passed in: nothing below the relay and the clients reads a clock.
using Instant = std::chrono::steady_clock::time_point;

/// This much of each turn is not charged to the clock, to allow for network latency.
inline constexpr Millis lag_allowance{150};

inline Millis elapsed(Instant from, Instant to) {
    return std::chrono::duration_cast<Millis>(to - from);
}

/// What a clock shows after running for `spent`.
inline Millis run_down(Millis remaining, Millis spent) {
    return std::clamp(remaining - spent, Millis{0}, remaining);
}

/// A Fischer clock.
struct TimeControl {
    Millis initial{0};
    Millis increment{0};

    Millis after_turn(Millis remaining, Millis spent) const {
        return run_down(remaining, spent - lag_allowance) + increment;
    }

    /// Removes the increment of a move that is taken back, but never takes the clock below a
    /// second.
    Millis after_take_back(Millis remaining) const {
        return std::max(remaining - increment, std::min(remaining, Millis{1000}));
    }

    friend bool operator==(const TimeControl&, const TimeControl&) = default;
};

}  // namespace gomoku
