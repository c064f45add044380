#pragma once

// The flags for a room's settings, which `gomoku-client` and `gomoku bot` share.

#include <optional>
#include <string>

#include "gomoku/cli/command_line.hpp"
#include "gomoku/protocol/settings.hpp"

namespace gomoku::client {

void add_room_flags(cli::po::options_description& options, const std::string& level_help);

/// Nothing if no flag sets any. Throws `cli::UsageError`.
std::optional<Settings> read_room_flags(const cli::po::variables_map& values);

}  // namespace gomoku::client
