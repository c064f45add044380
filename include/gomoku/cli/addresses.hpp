#pragma once

#include <cstdint>
#include <string>

#include "gomoku/cli/command_line.hpp"

/// The options that say where a relay is.
namespace gomoku::cli {

/// By `--port`, or else the usual one with or without `--tls`.
std::uint16_t port(const po::variables_map& values, int least = 0);

/// By `--public-url`: a relay's `page`.
std::string page(const po::variables_map& values);

}  // namespace gomoku::cli
