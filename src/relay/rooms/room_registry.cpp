#include "room_registry.hpp"

#include <spdlog/spdlog.h>

#include "games_in_play.hpp"

namespace gomoku {

RoomRegistry::Entry::Entry(RoomRegistry& registry, Room opened, RoomKeys keys, ScopedCount counted)
    : LiveRoom(std::move(opened), std::move(keys), registry.services_,
               registry.services_.loop.now()),
      serial(registry.next_serial_++),
      opener(std::move(counted)),
      timer(registry.scheduler_, [&registry, this] { registry.on_timer(*this); }) {}

std::vector<std::string> RoomRegistry::codes() const {
    std::vector<std::string> all;
    all.reserve(rooms_.size());
    for (const auto& [code, entry] : rooms_) all.push_back(code);
    return all;
}

const LiveRoom* RoomRegistry::find(const std::string& code) const {
    const auto found = rooms_.find(code);
    return found == rooms_.end() ? nullptr : &found->second;
}

void RoomRegistry::sleep_in(RoomStore& store) {
    store_ = &store;
    for (auto& [code, entry] : rooms_) {
        if (may_sleep(entry)) entry.timer.set(services_.loop.now());
    }
}

void RoomRegistry::shut_down(const Refusal& why) {
    shut_down_ = true;
    services_.checkpointer.stop();
    for (auto& [code, entry] : rooms_) {
        // No event holds the time spent on the current turn, or the chat.
        if (!entry.state().clocks.empty() || !entry.keys().chat.empty())
            services_.checkpointer.save(entry, services_.loop.now());
        for (RoomIndex* index : indexes_) index->remove(entry.serial);
        entry.close(why);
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

bool RoomRegistry::may_sleep(const Entry& entry) const {
    return store_ && entry.can_sleep() && store_->has_space();
}

void RoomRegistry::on_timer(Entry& entry) {
    const Instant now = services_.loop.now();
    entry.wake(now);
    if (entry.is_deserted() || !may_sleep(entry)) return settle(entry, now);
    store_->put(entry, now);
    erase(entry, refusal::room_closed());
    services_.checkpointer.compact(now);
}

void RoomRegistry::settle(Entry& entry, Instant now) {
    if (entry.is_deserted()) {
        close(entry, now, refusal::room_closed());
    } else {
        if (entry.indexed != entry.revision() || !entry.has_connected_player()) {
            for (RoomIndex* index : indexes_) index->update(entry.serial, entry);
            entry.indexed = entry.revision();
        }
        services_.games_in_play.update(entry.state());
        // It sleeps by its timer, not at once, so that whoever woke it can get in first.
        entry.timer.set(may_sleep(entry) ? now : entry.next_wake());
    }
    services_.checkpointer.compact(now);
}

void RoomRegistry::close(Entry& entry, Instant now, const Refusal& why) {
    // A game that nobody is left to finish belongs in the archive all the same.
    entry.call_off(EndReason::abandoned, now);
    spdlog::info("room {}: closed ({} in use)", entry.state().code, rooms_.size() - 1);
    erase(entry, why);
}

void RoomRegistry::erase(Entry& entry, const Refusal& why) {
    services_.games_in_play.update(entry.state());
    for (RoomIndex* index : indexes_) index->remove(entry.serial);
    services_.checkpointer.close(entry);
    entry.close(why);
    rooms_.erase(std::string(entry.state().code));
    services_.metrics.rooms = rooms_.size();
}

}  // namespace gomoku
