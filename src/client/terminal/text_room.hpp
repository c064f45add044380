#pragma once

#include "gomoku/client/plan.hpp"

#include "console.hpp"

namespace gomoku::client::terminal {

/// Plays or watches one room to the end. Returns the exit status.
int visit_room(Network& network, Console& console, const Plan& plan);

}  // namespace gomoku::client::terminal
