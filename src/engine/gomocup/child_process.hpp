#pragma once

#include <cstddef>
#include <deque>
#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include "gomoku/engine/external_engine.hpp"

namespace gomoku::engine {

using FailureKind = ExternalEngineFailure::Kind;

/// An external engine's process. No call waits past its deadline. All may throw
/// `ExternalEngineFailure`.
class ChildProcess {
public:
    /// Its standard error is read only for a listener.
    explicit ChildProcess(const std::filesystem::path& program, DialogueListener listener = {});
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    /// Sends END, and shortly afterwards kills its process group.
    ~ChildProcess();

    /// Adds the line's ending.
    void send(const std::string& line);
    /// Returns nothing at the deadline, or once stopped. Skips empty lines, and truncates long
    /// ones.
    std::optional<std::string> read_line(Instant deadline, const std::stop_token& stop);

private:
    /// One of its two outputs.
    struct Output {
        DialogueSource source;
        int socket = -1;
        bool ended = false;
        std::string partial_line{};
        std::size_t bytes_since_sending = 0;
    };

    void read_more(Millis timeout);
    void read_from(Output& output);
    void end_line(Output& output);
    void tell(DialogueSource source, std::string_view lines) const;

    DialogueListener listener_;
    int process_ = -1;
    /// This socket is its input too.
    Output replies_{DialogueSource::engine};
    Output errors_{DialogueSource::engine_stderr};
    std::deque<std::string> unread_;
};

}  // namespace gomoku::engine
