#pragma once

#include "connection_limits.hpp"
#include "session.hpp"

namespace gomoku {

/// Takes in a connection: learns whose it is, counts it, and lets its first bytes choose a session.
class Dispatcher {
public:
    Dispatcher(const RelayOptions& options, Lobby& lobby, Metrics& metrics)
        : options_(options),
          lobby_(lobby),
          metrics_(metrics),
          origins_(options.max_wrong_codes, options.lobby.max_per_address, options.max_rate) {}

    /// Returns when the peer has gone.
    asio::awaitable<void> serve(asio::ip::tcp::socket socket, IpAddress peer);

    /// For a relay that is out of files. Returns whether there was one to close.
    bool close_idle_connection() { return idle_.close_one(nullptr); }

private:
    const RelayOptions& options_;
    Lobby& lobby_;
    Metrics& metrics_;
    Origins origins_;
    DeferredWrites deferred_;
    IdleConnections idle_;
};

}  // namespace gomoku
