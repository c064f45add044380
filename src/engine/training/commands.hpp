#pragma once

#include "gomoku/cli/command_line.hpp"
#include "gomoku/core/board.hpp"
#include "gomoku/core/game.hpp"

namespace gomoku::engine::training {

namespace po = cli::po;

inline int threads_from(const po::variables_map& values) {
    return cli::bounded(values, "threads", 1, 1024);
}

inline void add_rules_options(po::options_description& options) {
    auto add = options.add_options();
    add("rule", po::value<std::string>()->value_name("RULE")->default_value("freestyle"),
        "or standard, renju or caro");
    add("size", cli::number(15), "of the board");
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
