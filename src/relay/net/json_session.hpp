#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "session.hpp"

namespace gomoku {

/// The native protocol and its limits, however its messages are framed.
class JsonSession : public Participant, public std::enable_shared_from_this<JsonSession> {
public:
    explicit JsonSession(const Accepted& accepted);

    void handle_line(std::string_view line);
    /// Counts a message against the rate.
    bool within_rate() { return rate_.allows(std::chrono::steady_clock::now()); }
    /// For a peer that has gone, or has to go.
    void end(const std::optional<Refusal>& final_error);

protected:
    void send(std::string_view head, std::string_view body);

    PeerSocket& socket() const { return *socket_; }

private:
    void watch_for_idleness(bool restart);

    std::shared_ptr<PeerSocket> socket_;
    Lobby& lobby_;
    Millis patience_;
    RateLimit rate_;
    /// It has promised pings, and only those move its deadline.
    bool promised_ = false;
    bool was_outside_ = true;
};

}  // namespace gomoku
