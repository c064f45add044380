#pragma once

#include <cstdint>
#include <string>

#include "gomoku/cli/command_line.hpp"

/// The options that say where a relay is.
namespace gomoku::cli {

/// The value of `--port`, or else the default, which depends on `--tls`.
std::uint16_t port(const po::variables_map& values, int least = 0);

/// The URL of the relay's web page from `--public-url`, or else `page_is_here`.
std::string page(const po::variables_map& values);

}  // namespace gomoku::cli
