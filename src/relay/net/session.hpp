#pragma once

#include <memory>
#include <optional>
#include <string>

#include "gomoku/relay/relay.hpp"

#include "link.hpp"

namespace gomoku {

/// A connection whose first bytes have chosen its transport.
struct Arrival {
    std::shared_ptr<Link> link;
    std::string first_bytes;
    std::shared_ptr<Origin> origin;
    Lobby* lobby = nullptr;
    const RelayOptions* options = nullptr;
    /// If set, the session only says this, in its own language, and closes.
    std::optional<Refusal> turned_away;
};

/// Each returns when the peer has gone. They take a reference because g++ 12 mishandles
/// aggregate temporaries in a `co_await`; the caller keeps the arrival alive.
asio::awaitable<void> serve_native(Arrival& arrival);
asio::awaitable<void> serve_classic(Arrival& arrival);
asio::awaitable<void> serve_http(Arrival& arrival, const Metrics& metrics);

}  // namespace gomoku
