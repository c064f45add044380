#pragma once

#include <chrono>

#include "gomoku/records/record.hpp"
#include "gomoku/room/room_state.hpp"

namespace gomoku {

/// A seat's colour in the record: its final one, or the one that it holds in an unsettled opening.
Colour recorded_colour(const Game& game, Seat seat);

/// The room's game, finished or not. There must be one. The room's code is left out, since
/// records get passed around.
records::Record record_of(const RoomState& state, std::chrono::system_clock::time_point when);

}  // namespace gomoku
