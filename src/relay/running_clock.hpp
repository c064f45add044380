#pragma once

#include <optional>

#include "gomoku/core/clock.hpp"

namespace gomoku {

/// Leaves the time in which the process did not run out of a steady clock's readings. It must be
/// read every `heartbeat`, since a much longer gap is how it knows.
class FreezeFilter {
public:
    static constexpr Millis heartbeat{250};
    static constexpr Millis shortest_freeze{750};

    Instant filter(Instant reading) {
        if (last_ && reading - *last_ >= shortest_freeze) frozen_ += reading - *last_;
        last_ = reading;
        return reading - frozen_;
    }

    Instant::duration frozen() const { return frozen_; }

private:
    std::optional<Instant> last_;
    Instant::duration frozen_{};
};

/// The steady clock, less the time for which the process was stopped, swapped out, or on a paused
/// machine. The steady clock itself leaves out a suspend. Safe from any thread.
struct RunningClock {
    // NOLINTBEGIN(readability-identifier-naming): these names make it a clock.
    using time_point = Instant;
    using duration = Instant::duration;
    using rep = Instant::rep;
    using period = Instant::period;
    static constexpr bool is_steady = true;
    // NOLINTEND(readability-identifier-naming)

    static Instant now();
    static duration frozen();
};

/// The rooms' time, which also stands still while the relay can show nobody a move.
class PausableClock {
public:
    Instant now() const {
        return paused_at_ ? *paused_at_ - paused_for_ : RunningClock::now() - paused_for_;
    }
    bool is_paused() const { return paused_at_.has_value(); }
    /// Of the pauses that have ended. The running clock is ahead by this much.
    Instant::duration paused_for() const { return paused_for_; }

    void set_paused(bool paused) {
        const Instant now = RunningClock::now();
        paused_for_ += now - paused_at_.value_or(now);
        paused_at_ = paused ? std::optional(now) : std::nullopt;
    }

private:
    std::optional<Instant> paused_at_;
    Instant::duration paused_for_{};
};

}  // namespace gomoku
