#pragma once

// The formats of `games.db`.

#include <cstdint>

#include "sqlite.hpp"

namespace gomoku::games_file {

inline constexpr const char* name = "games.db";

/// 0 for a file with nothing in it yet. Throws for another program's, or a newer Gomoku's.
std::int64_t checked_format(sqlite::Connection& connection);

/// Brings the file to the latest format.
void upgrade(sqlite::Connection& connection);

}  // namespace gomoku::games_file
