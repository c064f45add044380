#pragma once

// The formats of `games.db`.

#include <cstdint>
#include <string>
#include <string_view>

#include "sqlite.hpp"

namespace gomoku::games_file {

inline constexpr const char* name = "games.db";

/// 0 for a file with nothing in it yet. Throws for another program's, or a newer Gomoku's.
std::int64_t checked_format(sqlite::Connection& connection);

/// Throws `DamageError` unless the file has the tables, indexes and triggers of its format, or if
/// it has none though a relay has written to it.
void check_schema(sqlite::Connection& connection, std::int64_t format);

std::int64_t latest_format();
/// The first format with links, players and sleeping rooms.
inline constexpr std::int64_t format_with_links = 3;
/// The first with checksums, and with games indexed by room and by name.
inline constexpr std::int64_t format_with_checksums = 4;
inline constexpr std::int64_t format_with_clubs = 5;
inline constexpr std::int64_t format_with_reviews = 6;

/// A table for SQL to join with `games`: `seat.value` is each of that game's players, as JSON.
inline constexpr std::string_view seats_of_game =
    "json_each(iif(json_valid(games.json), games.json, '{}'), '$.players') AS seat";
inline constexpr std::string_view name_in_seat =
    "iif(seat.type = 'object', seat.value ->> 'name', '')";
/// A statement that indexes games by their players' names. A further condition may be appended.
std::string index_names();

/// An SQL expression for a new link, which starts with one of the characters of parameter 1.
inline constexpr std::string_view new_link =
    "substr(?1, 1 + abs(random() % length(?1)), 1) || hex(randomblob(12))";

/// Brings the file to the latest format. Games that have no link get one with these initials.
void upgrade(sqlite::Connection& connection, const std::string& link_initials);

}  // namespace gomoku::games_file
