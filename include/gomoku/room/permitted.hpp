#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gomoku/room/room_state.hpp"

namespace gomoku {

/// Names the actions to which the room has no objection, for clients that hold no rules.
/// Stones and choices are left out: the state's `ask` covers those.
std::vector<std::string> permitted(const RoomState& state, std::optional<Seat> seat);

/// For the same clients: the foul at each point that the state's prompt forbids. The caller passes
/// that in, since it is slow to make in renju.
std::vector<std::string> foul_names(const RoomState& state, const Prompt& prompt);

}  // namespace gomoku
