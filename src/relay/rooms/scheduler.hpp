#pragma once

#include <functional>
#include <map>
#include <optional>

#include "gomoku/relay/event_loop.hpp"

namespace gomoku {

class Timer;

/// Serves any number of timers with the event loop's one.
class Scheduler {
public:
    explicit Scheduler(const EventLoop& loop) : loop_(loop) {}

    /// Call when the loop's timer fires. After a long run it leaves the rest for the next call.
    void run_due();

private:
    friend class Timer;
    using Queue = std::multimap<Instant, Timer*>;

    void arm();

    const EventLoop& loop_;
    Queue queue_;
    std::optional<Instant> armed_for_;
};

class Timer {
public:
    /// `on_due` may set the timer again, or destroy it.
    Timer(Scheduler& scheduler, std::function<void()> on_due)
        : scheduler_(scheduler), on_due_(std::move(on_due)) {}
    Timer(const Timer&) = delete;
    Timer& operator=(const Timer&) = delete;
    ~Timer() { set(std::nullopt); }

    /// Unset cancels it.
    void set(std::optional<Instant> when);
    std::optional<Instant> when() const;
    std::optional<Millis> time_left() const;

private:
    friend class Scheduler;

    Scheduler& scheduler_;
    std::function<void()> on_due_;
    std::optional<Scheduler::Queue::iterator> place_;
};

}  // namespace gomoku
