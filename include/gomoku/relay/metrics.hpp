#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "gomoku/protocol/message.hpp"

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
    std::uint64_t sleeping_rooms = 0;
    /// Play stands still, because another program holds the database's write lock.
    bool locked_out = false;
    double paused_seconds = 0;
    std::uint64_t analyses_waiting = 0;
    std::uint64_t analyses_running = 0;
    std::uint64_t analyses = 0;
    double analysis_seconds = 0;
    std::uint64_t reviews = 0;

    void count_if_refusal(const Message& message) {
        if (const auto* refused = std::get_if<Refusal>(&message)) ++refusals[refused->code];
    }

    /// In Prometheus's text format.
    std::string text() const;
};

}  // namespace gomoku
