#pragma once

// How long a room lasts with no player connected.

#include <optional>

#include "gomoku/relay/lobby.hpp"

namespace gomoku {

/// Whether it waits for whoever comes next, as opposed to a hosted room that also takes them.
bool waits_for_stranger(const RoomState& state, const RoomKeys& keys, const LobbyOptions& options);

/// Whether it is kept for someone who may be back much later. Such a room can sleep.
bool is_kept_for_players(const RoomState& state, const RoomKeys& keys, const LobbyOptions& options);

/// Unset for no limit.
std::optional<Millis> idle_limit(const RoomState& state, const RoomKeys& keys,
                                 const LobbyOptions& options);

}  // namespace gomoku
