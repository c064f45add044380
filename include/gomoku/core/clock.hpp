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

/// Gives a player back the time that a turn spends on the network, from a quota, so that a client
/// which feigns lag gains little.
class LagCredit {
public:
    static constexpr Millis full_quota{10'000};
    static constexpr Millis gain_a_turn{1000};

    void set_round_trip(Millis round_trip) { round_trip_ = round_trip; }
    /// For the current turn, beyond `lag_allowance`.
    Millis credit() const { return std::clamp(round_trip_ - lag_allowance, Millis{0}, quota_); }
    /// How much of such a round trip would go uncredited.
    Millis shortfall(Millis round_trip) const {
        return std::max(round_trip - lag_allowance - quota_, Millis{0});
    }

    /// Ends a turn that took so long, and returns the time to charge for it.
    Millis charge(Millis spent) {
        const Millis used = std::min(credit(), spent);
        quota_ = std::min(full_quota, quota_ - used + gain_a_turn);
        return spent - used;
    }

private:
    Millis round_trip_{0};
    Millis quota_ = full_quota;
};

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
