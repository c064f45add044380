#pragma once

#include <optional>

#include "gomoku/cli/command_line.hpp"
#include "gomoku/client/launch.hpp"

namespace gomoku::client {

struct Options {
    Launch launch;
    bool terminal = false;
    bool terminal_if_no_display = false;
};

/// Also sets the language. Nothing if it has answered `--help` or `--version`.
/// Throws `cli::UsageError`.
std::optional<Options> read_options(const cli::Arguments& arguments, Preferences remembered);

}  // namespace gomoku::client
