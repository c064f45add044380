#pragma once

#include <algorithm>
#include <thread>

#include "gomoku/cli/command_line.hpp"

namespace gomoku::engine::training {

namespace po = cli::po;

inline po::typed_value<int>* number(int fallback) {
    return po::value<int>()->value_name("N")->default_value(fallback);
}

inline po::typed_value<int>* number_of_threads() {
    return number(std::max(static_cast<int>(std::thread::hardware_concurrency()), 1));
}

int train_command(const cli::Arguments& arguments);
int play_command(const cli::Arguments& arguments);
int fit_command(const cli::Arguments& arguments);
int match_command(const cli::Arguments& arguments);
int chances_command(const cli::Arguments& arguments);

}  // namespace gomoku::engine::training
