#include "scheduler.hpp"

namespace gomoku {

void Scheduler::run_due() {
    armed_for_.reset();
    const Instant now = loop_.now();
    while (!queue_.empty() && queue_.begin()->first <= now) {
        Timer& timer = *queue_.begin()->second;
        timer.set(std::nullopt);
        const std::function<void()> on_due = timer.on_due_;
        on_due();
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

}  // namespace gomoku
