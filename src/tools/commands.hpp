#pragma once

#include "gomoku/cli/command_line.hpp"

/// The commands of `gomoku`. Each returns the exit status.
namespace gomoku {

int analyse_command(const cli::Arguments& arguments);
int backup_command(const cli::Arguments& arguments);
int bot_command(const cli::Arguments& arguments);
int check_command(const cli::Arguments& arguments);
int clubs_command(const cli::Arguments& arguments);
int convert_command(const cli::Arguments& arguments);
int games_command(const cli::Arguments& arguments);
int judge_command(const cli::Arguments& arguments);
int solve_command(const cli::Arguments& arguments);

}  // namespace gomoku
