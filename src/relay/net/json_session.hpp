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
    /// A crowd of spectators must not hold up the players of other rooms.
    void send(std::string_view bytes) {
        seat() ? socket_->send(bytes) : socket_->send_deferred(bytes);
    }

protected:
    PeerSocket& socket() const { return *socket_; }

private:
    void move_deadline(const Request& request, bool was_outside);

    std::shared_ptr<PeerSocket> socket_;
    Lobby& lobby_;
    Millis patience_;
    RateLimit rate_;
};

}  // namespace gomoku
