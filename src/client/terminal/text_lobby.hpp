#pragma once

#include <optional>

#include "gomoku/client/launch.hpp"

#include "console.hpp"

namespace gomoku::client::terminal {

/// Lists the rooms at the plan's address until one is picked, or a tournament or a card is named.
/// Throws `std::runtime_error` if the relay cannot be asked.
std::optional<Launch> browse_lobby(Network& network, Console& console, Launch launch);

}  // namespace gomoku::client::terminal
