#pragma once

#include "gomoku/room/room_state.hpp"

namespace gomoku {

/// The same verdicts as in `objection.hpp`, without the cost of a reason.
bool is_allowed(const RoomState& state, std::optional<Seat> seat, const RoomAction& action);
bool is_hint_allowed(const RoomState& state, std::optional<Seat> seat);

}  // namespace gomoku
