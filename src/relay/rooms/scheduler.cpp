#include "scheduler.hpp"

#include <algorithm>

namespace gomoku {
namespace {

/// Timers that fall due together, as a round's no-shows do, then let waiting input through.
constexpr std::chrono::microseconds longest_timer_run{100};

}  // namespace

void Scheduler::run_due() {
    armed_for_.reset();
    const Instant now = loop_.now();
    while (!queue_.empty() && queue_.begin()->first <= now) {
        Timer& timer = *queue_.begin()->second;
        timer.set(std::nullopt);
        const std::function<void()> on_due = timer.on_due_;
        on_due();
        if (loop_.now() - now >= longest_timer_run) break;
    }
    arm();
}

/// Waking early is harmless, so the loop's timer is only ever brought forward.
void Scheduler::arm() {
    if (queue_.empty()) return;
    const Instant first = queue_.begin()->first;
    if (armed_for_ && *armed_for_ <= first) return;
    armed_for_ = first;
    loop_.wake_at(first);
}

void Timer::set(std::optional<Instant> when) {
    if (this->when() == when) return;
    if (place_) scheduler_.queue_.erase(*place_);
    place_.reset();
    if (!when) return;
    place_ = scheduler_.queue_.emplace(*when, this);
    scheduler_.arm();
}

std::optional<Instant> Timer::when() const {
    return place_ ? std::optional((*place_)->first) : std::nullopt;
}

std::optional<Millis> Timer::time_left() const {
    if (!place_) return std::nullopt;
    return std::max(elapsed(scheduler_.loop_.now(), (*place_)->first), Millis{0});
}

}  // namespace gomoku
