#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "sqlite.hpp"

namespace gomoku::sqlite {

/// Takes a file from one format to the next. The first takes an empty file to format 1.
using Migration = std::function<void(Connection&)>;

/// The number of migrations that the file has been through.
std::int64_t format_of(Connection& connection);

/// Runs those that the file has not been through. Each commits together with its number, so a
/// failure or a kill leaves the file whole in the format before it.
void migrate(Connection& connection, std::span<const Migration> migrations);

}  // namespace gomoku::sqlite
