#pragma once

// An address has two limits, so that loading the page never keeps anyone from playing. A connection
// counts as an HTTP one until it shows itself to be a session: native, classic or a WebSocket.

#include <set>
#include <tuple>

#include "session.hpp"

namespace gomoku {

/// The connections that wait for a request, which a browser opens again if it finds them closed.
class IdleConnections {
public:
    /// As `PeerSocket::read`, but after `spared_for` the connection may be closed to make room.
    asio::awaitable<std::string_view> read(Accepted& accepted, Millis spared_for);

    /// Closes the one that has been idle longest, of that origin or, given null, of all. Returns
    /// whether there was one.
    bool close_one(const Origin* origin);

private:
    /// Each is listed under its origin and under null, by the time from which it may be closed.
    using Key = std::tuple<const Origin*, Instant, PeerSocket*>;

    std::set<Key> waiting_;
};

/// For a newcomer. Past the limit it sets `rejection`, and far past it returns false.
[[nodiscard]] bool count_as_http(Accepted& accepted);

/// Sets or clears `rejection`.
void count_as_session(Accepted& accepted);

}  // namespace gomoku
