#pragma once

#include "gomoku/client/launch.hpp"

#include "console.hpp"

namespace gomoku::client::terminal {

/// Follows the launch's tournament, or the one that its card leads to, and plays our boards.
/// Returns the exit status. Throws `std::runtime_error` if the card is refused.
int run_tournament(Network& network, Console& console, const Launch& launch);

}  // namespace gomoku::client::terminal
