#pragma once

#include <chrono>

#include "gomoku/protocol/response.hpp"
#include "gomoku/relay/saved_room.hpp"

#include "store/archive_tables.hpp"

namespace gomoku {

/// `clocks` are as they stand now.
GameSummary summarise_unfinished(const RoomState& state, Seat seat,
                                 const std::vector<Millis>& clocks);

/// These throw `std::runtime_error` for a damaged row.
RoomState finished_room(const GameRow& row);
GameSummary summarise_finished(const GameRow& row);
/// Its SGF is dated in the time zone that is `utc_offset` ahead of UTC.
answer::FetchedGame read_game(const GameRow& row, std::chrono::minutes utc_offset);

/// An archived game's text, without the name of the player in that seat.
std::string without_name(std::string json, std::size_t seat);
/// The same unless it is a club's game, where the name is the member's and not the key's.
std::string without_own_name(std::string json, std::size_t seat);

}  // namespace gomoku
