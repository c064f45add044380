#pragma once

#include <array>
#include <map>
#include <utility>

#include "room_index.hpp"

namespace gomoku {

/// The rooms that `list` shows: public ones with a player connected, waiting ones first.
class PublicRooms final : public RoomIndex {
public:
    /// Leaves out those that a client of this version could not enter.
    RoomList list(int page, int version) const;

    void update(RoomSerial serial, const LiveRoom& room) override;
    void remove(RoomSerial serial) override;

private:
    using Listed = std::map<std::pair<Status, RoomSerial>, const LiveRoom*>;

    /// One list a version, so that every page is full.
    std::array<Listed, latest_protocol_version> by_version_;
};

}  // namespace gomoku
