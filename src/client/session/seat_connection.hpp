#pragma once

#include <memory>
#include <optional>

#include "gomoku/client/connection.hpp"

namespace gomoku::client {

/// A connection for one seat, or one spectator, which knows whether the relay has answered it.
class SeatConnection {
public:
    SeatConnection(Network& network, const Address& address, const Command& entry)
        : connection_(std::make_unique<Connection>(network, address, latest_protocol_version)) {
        connection_->send(entry);
    }

    Connection& connection() const { return *connection_; }
    bool busy() const { return last_pong_ != last_ping_; }

    /// Follows the request with a ping, whose pong comes after all that the request caused.
    void send(const Request& request) {
        connection_->request(request);
        ping();
    }

    void ping() { connection_->send(command::Ping{++last_ping_}); }
    void on_pong(const Pong& pong) { last_pong_ = pong.id.value_or(last_pong_); }

    std::optional<Seat> seat;
    /// It has had the room's state.
    bool inside = false;

private:
    std::unique_ptr<Connection> connection_;
    int last_ping_ = 0;
    int last_pong_ = 0;
};

}  // namespace gomoku::client
