#pragma once

// A room as it is written to a file. This format is apart from the wire's `Snapshot`, which differs
// by viewer and may change: whatever was written here must stay readable.

#include <string>
#include <string_view>

#include "gomoku/room/room_state.hpp"

namespace gomoku {

/// One JSON object.
std::string stored_room_json(const RoomState& state);

/// The same for a finished game, with the fields that make it a valid `state` message, which is
/// how released programs read the archive.
std::string archived_game_json(const RoomState& state);

/// Reads either, and the first release's checkpoints. Throws `JsonError` or `InconsistentRoom`.
RoomState load_stored_room(std::string_view json);

}  // namespace gomoku
