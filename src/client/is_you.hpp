#pragma once

#include "gomoku/client/room_model.hpp"

namespace gomoku::client {

/// At a shared screen "you" would be ambiguous.
inline bool is_you(const RoomModel& model, Seat seat) {
    return model.owns(seat) && !model.shares_screen();
}

}  // namespace gomoku::client
