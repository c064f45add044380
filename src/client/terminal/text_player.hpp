#pragma once

#include "gomoku/client/launch.hpp"

#include "console.hpp"

namespace gomoku::client::terminal {

/// Carries out the launch's `player_command`, and returns the exit status. Throws
/// `std::runtime_error` if the relay or the key's file cannot be reached.
int run_player_command(Network& network, Console& console, const Launch& launch);

}  // namespace gomoku::client::terminal
