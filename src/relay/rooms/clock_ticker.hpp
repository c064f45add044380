#pragma once

#include <string>
#include <unordered_set>

#include "room_index.hpp"
#include "scheduler.hpp"

namespace gomoku {

/// Writes the ticks that `tick_key` describes, while any room's clock runs.
class ClockTicker final : public RoomIndex {
public:
    /// A crash gives back up to two of these: one at each end of the turn.
    static constexpr Millis interval{4000};

    ClockTicker(const RoomServices& services, Scheduler& scheduler)
        : services_(services), timer_(scheduler, [this] { tick(); }) {}

    void update(RoomSerial serial, const LiveRoom& room) override {
        if (!room.state().settings.clock) return;
        if (!room.state().running_clock()) return remove(serial);
        running_.insert(serial);
        if (!timer_.when()) timer_.set(services_.loop.now() + interval);
    }

    void remove(RoomSerial serial) override { running_.erase(serial); }

private:
    void tick() {
        if (running_.empty()) return;
        const Instant now = services_.loop.now();
        services_.journal.record(EntryKind::event, tick_key,
                                 std::to_string(elapsed({}, now).count()));
        services_.checkpointer.compact(now);
        timer_.set(now + interval);
    }

    const RoomServices& services_;
    Timer timer_;
    std::unordered_set<RoomSerial> running_;
};

}  // namespace gomoku
