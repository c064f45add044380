#pragma once

#include <optional>

#include "gomoku/room/room_state.hpp"

namespace gomoku {

/// Why the room would refuse this action from that seat (unset for a spectator), if it would.
/// The relay decides by it; clients use it to grey out a button and to refuse early.
std::optional<Refusal> objection(const RoomState& state, std::optional<Seat> seat,
                                 const RoomAction& action);

/// Why that seat may not have the engine's advice now, if it may not.
std::optional<Refusal> objection_to_hint(const RoomState& state, std::optional<Seat> seat);

}  // namespace gomoku
