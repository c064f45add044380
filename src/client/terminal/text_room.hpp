#pragma once

#include "gomoku/client/plan.hpp"

#include "console.hpp"

namespace gomoku::client::terminal {

/// Plays or watches one room to the end. Returns the exit status. `page` is as in `SessionOptions`.
int run_room(Network& network, Console& console, const Plan& plan, const std::string& page);

}  // namespace gomoku::client::terminal
