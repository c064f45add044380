#pragma once

#include <optional>
#include <set>
#include <string>

#include "gomoku/cli/command_line.hpp"
#include "gomoku/client/plan.hpp"

namespace gomoku::client {

struct BotOptions {
    /// It has an engine.
    Plan plan;
    /// The names of the room's flags that were given.
    std::set<std::string> room_flags;
    std::string tournament;
    std::string card;
    std::optional<int> games;
    bool lobby = false;
    Millis idle{0};
    /// The file for the engine's dialogue.
    std::optional<std::string> log;
};

/// Nothing if it has answered `--help` or `--version`. Throws `cli::UsageError`.
std::optional<BotOptions> read_bot_options(const cli::Arguments& arguments);

/// The first of the flags that a room with these settings contradicts, of those that shape a game.
std::optional<std::string> contradicted_flag(const BotOptions& options, const Settings& room);

}  // namespace gomoku::client
