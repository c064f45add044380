#pragma once

#include <chrono>
#include <cstdint>
#include <functional>

#include "gomoku/core/clock.hpp"

namespace gomoku {

/// The relay's one thread, for the parts that know no Asio.
struct EventLoop {
    std::function<Instant()> now;
    /// Asks for one call of `Lobby::wake` at that moment, in place of any asked for before.
    std::function<void(Instant)> wake_at;
    /// Runs a step on that thread, later. Safe from any thread.
    std::function<void(std::function<void()>)> post;
    /// The same after a delay, from that thread only.
    std::function<void(Millis, std::function<void()>)> post_after;
    /// For what is due by the calendar.
    std::function<std::chrono::system_clock::time_point()> time_of_day =
        std::chrono::system_clock::now;

    /// Milliseconds since 1970 at that moment.
    std::int64_t calendar_ms(Instant when) const {
        const auto since = time_of_day().time_since_epoch() + (when - now());
        return std::chrono::duration_cast<Millis>(since).count();
    }
    std::int64_t calendar_ms() const { return calendar_ms(now()); }
};

}  // namespace gomoku
