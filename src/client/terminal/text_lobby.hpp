#pragma once

#include <optional>

#include "gomoku/client/plan.hpp"

#include "console.hpp"

namespace gomoku::client::terminal {

/// Lists the rooms at the plan's address until one is picked, and returns the plan to enter it.
/// Throws `std::runtime_error` if the relay cannot be asked.
std::optional<Plan> browse_lobby(Network& network, Console& console, Plan plan);

}  // namespace gomoku::client::terminal
