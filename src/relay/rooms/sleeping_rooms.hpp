#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "room_registry.hpp"

namespace gomoku {

/// Rooms that nobody is in are only in the archive. This wakes one when it is asked for or due.
class SleepingRooms final : public RoomStore {
public:
    SleepingRooms(const RoomServices& services, Scheduler& scheduler, RoomRegistry& rooms)
        : services_(services), rooms_(rooms), timer_(scheduler, [this] { wake_due(); }) {}

    /// Call once the journal's rooms are back.
    void start();

    /// Calls `then` at a moment when the room with this code is live, if there is one at all. It is
    /// given a refusal if that cannot be known. Nothing may open a room but from such a call.
    void with_room(const std::string& code, std::function<void(Outcome)> then);

    bool has_space() const override;
    void put(const LiveRoom& room, Instant now) override;

private:
    Outcome revive(const std::string& code, const std::optional<std::string>& json);
    void wake_due();
    void wake_by(std::int64_t due);

    const RoomServices& services_;
    RoomRegistry& rooms_;
    Timer timer_;
    /// One read at a time for a code, or a late one could bring back a room's older self.
    std::unordered_map<std::string, std::vector<std::function<void(Outcome)>>> loading_;
};

}  // namespace gomoku
