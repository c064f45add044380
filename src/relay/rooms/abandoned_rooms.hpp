#pragma once

#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>

#include "room_index.hpp"

namespace gomoku {

/// The live rooms that have no player connected, by the address that opened them. They do not count
/// against that address, so those beyond its limit give way when the relay is full.
class AbandonedRooms final : public RoomIndex {
public:
    /// Call before the room opens. The origin must stay alive until it closes.
    void set_opener(RoomSerial serial, const Origin* origin);

    std::size_t count(const Origin* origin) const;
    /// The shortest game of the address that has most, if that is more than `allowed`.
    std::optional<std::string> first_to_close(std::size_t allowed) const;

    void update(RoomSerial serial, const LiveRoom& room) override;
    void remove(RoomSerial serial) override;

private:
    /// The number of moves, and then the age.
    using Rank = std::pair<int, RoomSerial>;

    struct Opened {
        const Origin* origin = nullptr;
        /// Set while it is abandoned.
        std::optional<Rank> rank;
    };

    void unlist(Opened& room);

    std::unordered_map<RoomSerial, Opened> opened_;
    std::unordered_map<const Origin*, std::map<Rank, std::string>> codes_;
};

}  // namespace gomoku
