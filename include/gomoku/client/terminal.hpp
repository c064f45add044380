#pragma once

#include "gomoku/client/launch.hpp"

namespace gomoku::client {

/// Plays over standard input and output. Returns the exit status.
int run_terminal(const Launch& launch);

}  // namespace gomoku::client
