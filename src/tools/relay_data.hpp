#pragma once

// What the commands that read a relay's folder share.

#include <filesystem>
#include <string>

#include "gomoku/cli/command_line.hpp"
#include "gomoku/room/room_state.hpp"

#include "store/examination.hpp"

namespace gomoku {

void add_data_option(cli::po::options_description& options);
std::filesystem::path data_folder(const cli::po::variables_map& values);

/// Replays it. Throws `std::runtime_error`.
RoomState finished_room_of(const ArchivedGame& game);

/// Replays the log as a starting relay does, and reads nothing else.
ContentChecks log_checks();

/// Such as "3 finished games, 0 sleeping rooms, 2 players, 41 log entries".
std::string contents_of(const Examination& examined);

}  // namespace gomoku
