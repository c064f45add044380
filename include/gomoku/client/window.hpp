#pragma once

#include <optional>
#include <string>

#include "gomoku/client/launch.hpp"

namespace gomoku::client {

/// Why no window can open, if none can. Ask first: SFML aborts without a display.
std::optional<std::string> obstacle_to_window();

/// Returns the exit status once the window has closed.
int run_window(const Launch& launch);

}  // namespace gomoku::client
