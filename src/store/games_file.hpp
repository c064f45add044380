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

/// The first format in which games have links.
inline constexpr std::int64_t format_with_links = 3;

/// An SQL expression for a new link, which starts with one of the characters of parameter 1.
inline constexpr std::string_view new_link =
    "substr(?1, 1 + abs(random() % length(?1)), 1) || hex(randomblob(12))";

/// Brings the file to the latest format. Games that have no link get one with these initials.
void upgrade(sqlite::Connection& connection, const std::string& link_initials);

}  // namespace gomoku::games_file
