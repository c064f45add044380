#pragma once

#include "gomoku/cli/command_line.hpp"

namespace gomoku {

/// `gomoku judge`. Returns the exit status.
int judge_command(const cli::Arguments& arguments);

}  // namespace gomoku
