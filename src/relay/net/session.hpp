#pragma once

#include <memory>
#include <optional>
#include <string>

#include "gomoku/relay/relay.hpp"

#include "peer_socket.hpp"

namespace gomoku {

class IdleConnections;

inline constexpr std::string_view only_through_proxy =
    "This relay is reached only through its proxy.";

/// A connection whose first bytes have chosen its transport.
struct Accepted {
    std::shared_ptr<PeerSocket> socket;
    std::string first_bytes;
    std::shared_ptr<Origin> origin;
    Lobby* lobby = nullptr;
    const RelayOptions* options = nullptr;
    /// If set, the session only sends this, in its own protocol, and closes.
    std::optional<Refusal> rejection;
    IdleConnections* idle = nullptr;
    /// Against one of its origin's limits: see `connection_limits.hpp`.
    ScopedCount counted;
    /// It sent no PROXY header to a relay that wants one, so it may only monitor.
    bool bypassed_proxy = false;
};

/// Each returns when the peer has gone. They take a reference because g++ 12 mishandles
/// aggregate temporaries in a `co_await`; the caller keeps the argument alive.
asio::awaitable<void> serve_native(Accepted& accepted);
asio::awaitable<void> serve_classic(Accepted& accepted);
asio::awaitable<void> serve_http(Accepted& accepted, const Metrics& metrics);

}  // namespace gomoku
