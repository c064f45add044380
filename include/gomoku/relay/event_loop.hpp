#pragma once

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
};

}  // namespace gomoku
