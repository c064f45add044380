#pragma once

#include <cstdint>

#include "live_room.hpp"

namespace gomoku {

/// Counts rooms as they open, which gives every index its order.
using RoomSerial = std::uint64_t;

/// A way to find rooms, which the registry keeps current.
class RoomIndex {
public:
    /// Called after every change to the room, but while a player is connected, only after those
    /// that raise its `revision`.
    virtual void update(RoomSerial serial, const LiveRoom& room) = 0;
    virtual void remove(RoomSerial serial) = 0;

protected:
    ~RoomIndex() = default;
};

}  // namespace gomoku
