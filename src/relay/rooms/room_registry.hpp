#pragma once

#include <optional>
#include <string>
#include <type_traits>
#include <unordered_map>
#include <vector>

#include "room_index.hpp"
#include "scheduler.hpp"

namespace gomoku {

/// Where rooms go that nobody is in.
class RoomStore {
public:
    virtual bool has_space() const = 0;
    virtual void put(const LiveRoom& room, Instant now) = 0;

protected:
    ~RoomStore() = default;
};

/// Owns the live rooms. Every change to one goes through here, which keeps its timer and the
/// indexes current, closes it once it is deserted, and puts it to sleep when it can.
class RoomRegistry {
public:
    RoomRegistry(const RoomServices& services, Scheduler& scheduler,
                 std::vector<RoomIndex*> indexes)
        : services_(services), scheduler_(scheduler), indexes_(std::move(indexes)) {}

    /// Until this is called, no room sleeps.
    void sleep_in(RoomStore& store);

    std::size_t size() const { return rooms_.size(); }
    bool contains(const std::string& code) const { return rooms_.contains(code); }
    std::vector<std::string> codes() const;
    /// Null if it is not live.
    const LiveRoom* find(const std::string& code) const;
    RoomSerial next_serial() const { return next_serial_; }
    bool is_shut_down() const { return shut_down_; }

    /// Calls `step(room, now)`, once the room has dealt with its deadlines. It may return an
    /// `Outcome`, which is passed on.
    template <class Step>
    Outcome update(const std::string& code, Step step) {
        const auto found = rooms_.find(code);
        if (found == rooms_.end()) return refusal::no_such_room();
        return update(found->second, step);
    }

    /// The same without the search, for a room that is known to be live.
    template <class Step>
    Outcome update(LiveRoom& room, Step step) {
        auto& entry = static_cast<Entry&>(room);
        const Instant now = services_.loop.now();
        if (entry.timer.when().value_or(Instant::max()) <= now || entry.lags_calendar(now))
            entry.wake(now);
        if (!entry.is_deserted()) return change(entry, step, now);
        settle(entry, now);
        return refusal::no_such_room();
    }

    /// Adds a room, whose code must be free, and calls `step` as above. The step must save it, or
    /// leave it deserted. `opener` is counted for as long as the room is open.
    template <class Step>
    Outcome open(Room room, RoomKeys keys, ScopedCount opener, Step step) {
        return change(add(std::move(room), std::move(keys), std::move(opener)), step,
                      services_.loop.now());
    }

    /// Closes a live room, though someone might still have wanted it.
    void close(const std::string& code, const Refusal& why = refusal::room_closed()) {
        close(rooms_.at(code), services_.loop.now(), why);
    }
    /// Sends everyone away, and leaves the rooms in the journal.
    void shut_down(const Refusal& why);

private:
    struct Entry final : LiveRoom {
        Entry(RoomRegistry& registry, Room opened, RoomKeys keys, ScopedCount counted);

        RoomSerial serial;
        ScopedCount opener;
        Timer timer;
        /// The revision that the indexes have seen.
        std::optional<unsigned> indexed;
    };

    template <class Step>
    Outcome change(Entry& entry, Step& step, Instant now) {
        Outcome outcome;
        if constexpr (std::is_void_v<decltype(step(entry, now))>) {
            step(entry, now);
        } else {
            outcome = step(entry, now);
        }
        settle(entry, now);
        return outcome;
    }

    Entry& add(Room room, RoomKeys keys, ScopedCount opener);
    bool may_sleep(const Entry& entry) const;
    void on_timer(Entry& entry);
    void settle(Entry& entry, Instant now);
    void close(Entry& entry, Instant now, const Refusal& why);
    void erase(Entry& entry, const Refusal& why);

    const RoomServices& services_;
    Scheduler& scheduler_;
    std::vector<RoomIndex*> indexes_;
    std::unordered_map<std::string, Entry> rooms_;
    RoomStore* store_ = nullptr;
    RoomSerial next_serial_ = 0;
    bool shut_down_ = false;
};

}  // namespace gomoku
