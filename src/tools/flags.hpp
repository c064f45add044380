#pragma once

// Flags that several commands read alike.

#include <optional>
#include <string>

#include "gomoku/cli/command_line.hpp"
#include "gomoku/core/rule.hpp"

namespace gomoku {

/// Empty if it was not given.
std::string text_option(const cli::po::variables_map& values, const std::string& option);

/// `--rule` and `--lang`, for a command that asks the engine about a record.
void add_analysis_options(cli::po::options_description& options);
std::optional<Rule> rule_option(const cli::po::variables_map& values);
void apply_language_option(const cli::po::variables_map& values);

}  // namespace gomoku
