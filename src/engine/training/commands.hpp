#pragma once

#include <algorithm>
#include <thread>

#include "gomoku/cli/command_line.hpp"
#include "gomoku/core/board.hpp"
#include "gomoku/core/game.hpp"

namespace gomoku::engine::training {

namespace po = cli::po;

inline po::typed_value<int>* number(int fallback) {
    return po::value<int>()->value_name("N")->default_value(fallback);
}

inline po::typed_value<int>* number_of_threads() {
    return number(std::max(static_cast<int>(std::thread::hardware_concurrency()), 1));
}

inline void add_rules_options(po::options_description& options) {
    auto add = options.add_options();
    add("rule", po::value<std::string>()->value_name("RULE")->default_value("freestyle"),
        "or standard, renju or caro");
    add("size", number(15), "of the board");
}

inline Rules rules_from(const po::variables_map& values) {
    return {cli::bounded(values, "size", Board::min_size, Board::max_size),
            cli::named<Rule>(values, "rule")};
}

int train_command(const cli::Arguments& arguments);
int play_command(const cli::Arguments& arguments);
int fit_command(const cli::Arguments& arguments);
int match_command(const cli::Arguments& arguments);
int openings_command(const cli::Arguments& arguments);
int chances_command(const cli::Arguments& arguments);

}  // namespace gomoku::engine::training
