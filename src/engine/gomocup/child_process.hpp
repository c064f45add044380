#pragma once

#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>

#include "gomoku/engine/external_engine.hpp"

namespace gomoku::engine {

using FailureKind = ExternalEngineFailure::Kind;

/// An external engine's process. No call waits past its deadline. All may throw
/// `ExternalEngineFailure`.
class ChildProcess {
public:
    explicit ChildProcess(const std::filesystem::path& program);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    /// Sends END, and shortly afterwards kills its process group.
    ~ChildProcess();

    /// Adds the line's ending.
    void send(const std::string& line);
    /// Returns nothing at the deadline, or once stopped. A long line is truncated.
    std::optional<std::string> read_line(Instant deadline, const std::stop_token& stop);

private:
    bool read_more(Millis timeout);

    int socket_ = -1;
    int process_ = -1;
    std::string unread_;
    std::size_t taken_ = 0;
    std::string line_;
    std::size_t bytes_since_sending_ = 0;
};

}  // namespace gomoku::engine
