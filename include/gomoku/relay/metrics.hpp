#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace gomoku {

/// Counts only: no name, room code or address belongs here. For the relay's thread.
struct Metrics {
    std::uint64_t connections = 0;
    std::uint64_t rooms = 0;
    std::uint64_t computers = 0;

    std::uint64_t accepted = 0;
    std::uint64_t moves = 0;
    std::uint64_t games = 0;
    std::uint64_t commits = 0;
    double commit_seconds = 0;
    /// By code.
    std::map<std::string, std::uint64_t> refusals;

    /// In Prometheus's text format.
    std::string text() const;
};

}  // namespace gomoku
