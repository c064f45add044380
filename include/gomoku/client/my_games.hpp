#pragma once

#include <filesystem>
#include <vector>

#include "gomoku/records/record.hpp"
#include "gomoku/room/room_state.hpp"

/// The games that were played here, as one SGF file each.
namespace gomoku::client {

/// The room's game, with the names that the screen shows and today's local date.
records::Record record_as_seen(const RoomState& state);

/// Keeping the same game again replaces its file. Throws `StorageError`.
void keep_game(const std::filesystem::path& folder, const RoomState& state);

/// The latest first.
std::vector<std::filesystem::path> kept_games(const std::filesystem::path& folder);

}  // namespace gomoku::client
