#include "room_registry.hpp"

#include <spdlog/spdlog.h>

namespace gomoku {

RoomRegistry::Entry::Entry(RoomRegistry& registry, Room opened, RoomKeys keys, ScopedCount counted)
    : room(std::move(opened), std::move(keys), registry.services_, registry.loop_.now()),
      serial(registry.next_serial_++),
      opener(std::move(counted)),
      timer(registry.scheduler_, [&registry, this] {
          const Instant now = registry.loop_.now();
          room.wake(now);
          registry.settle(*this, now);
      }) {}

void RoomRegistry::shut_down(const Refusal& why) {
    shut_down_ = true;
    services_.checkpointer.stop();
    for (auto& [code, entry] : rooms_) {
        // No event holds the time spent on the current turn.
        if (!entry.room.state().clocks.empty())
            services_.checkpointer.save(entry.room, loop_.now());
        for (RoomIndex* index : indexes_) index->remove(entry.serial);
        entry.room.close(why);
    }
    rooms_.clear();
}

RoomRegistry::Entry& RoomRegistry::add(Room room, RoomKeys keys, ScopedCount opener) {
    const std::string code = room.state().code;
    const auto added =
        rooms_.try_emplace(code, *this, std::move(room), std::move(keys), std::move(opener));
    services_.metrics.rooms = rooms_.size();
    return added.first->second;
}

void RoomRegistry::settle(Entry& entry, Instant now) {
    if (entry.room.is_deserted()) {
        close(entry, now);
    } else {
        for (RoomIndex* index : indexes_) index->update(entry.serial, entry.room);
        entry.timer.set(entry.room.next_wake());
    }
    services_.checkpointer.compact(now);
}

void RoomRegistry::close(Entry& entry, Instant now) {
    for (RoomIndex* index : indexes_) index->remove(entry.serial);
    // A game that nobody is left to finish belongs in the archive all the same.
    entry.room.call_off(EndReason::abandoned, now);
    services_.checkpointer.close(entry.room);
    entry.room.close(refusal::room_closed());
    const std::string code = entry.room.state().code;
    rooms_.erase(code);
    services_.metrics.rooms = rooms_.size();
    spdlog::info("room {}: closed ({} in use)", code, rooms_.size());
}

}  // namespace gomoku
