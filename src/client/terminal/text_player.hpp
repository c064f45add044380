#pragma once

#include "gomoku/client/launch.hpp"

#include "console.hpp"

namespace gomoku::client::terminal {

/// The name in the preferences goes to the relay with every `join`, so it must follow.
void remember_name(const std::string& name);

/// Carries out the launch's `player_command`, and returns the exit status. Throws
/// `std::runtime_error` if the relay or the key's file cannot be reached.
int run_player_command(Network& network, Console& console, const Launch& launch);

}  // namespace gomoku::client::terminal
