#include "connection_limits.hpp"

#include <algorithm>

namespace gomoku {
namespace {

/// A browser has up to six, and up to three sessions, each of which begins as one more.
constexpr std::size_t http_connections_a_session = 3;
constexpr std::size_t fewest_http_connections = 12;
/// Beyond this many over its limit, an address's connections are closed without a message.
constexpr std::size_t max_rejected = 64;
/// Long enough for its first bytes to say in which protocol it must be refused.
constexpr Millis rejected_timeout{2000};

}  // namespace

asio::awaitable<std::string_view> IdleConnections::read(Accepted& accepted, Millis spared_for) {
    const Instant from = std::chrono::steady_clock::now() + spared_for;
    const Key own{accepted.origin.get(), from, accepted.socket.get()};
    const Key any{nullptr, from, accepted.socket.get()};
    waiting_.insert(own);
    waiting_.insert(any);
    const std::string_view bytes = co_await accepted.socket->read();
    waiting_.erase(own);
    waiting_.erase(any);
    co_return bytes;
}

bool IdleConnections::close_one(const Origin* origin) {
    const Instant now = std::chrono::steady_clock::now();
    auto next = waiting_.lower_bound({origin, Instant::min(), nullptr});
    while (next != waiting_.end()) {
        const auto [listed_under, from, socket] = *next;
        if (listed_under != origin || from > now) break;
        next = waiting_.erase(next);
        // It may have been closed already, or have a request that is still to be read.
        boost::system::error_code closed;
        if (socket->tcp_socket().available(closed) > 0 || closed) continue;
        socket->tcp_socket().close(closed);
        return true;
    }
    return false;
}

bool count_as_http(Accepted& accepted) {
    accepted.counted = ScopedCount(accepted.origin, &Origin::http_connections);
    const unsigned sessions = accepted.options->lobby.max_per_address;
    const std::size_t most =
        std::max(http_connections_a_session * sessions, fewest_http_connections);
    const std::size_t count = accepted.origin->http_connections;
    if (sessions == 0 || count <= most || accepted.idle->close_one(accepted.origin.get()))
        return true;
    accepted.rejection = refusal::crowded_address();
    accepted.socket->set_deadline(rejected_timeout);
    return count <= most + max_rejected;
}

void count_as_session(Accepted& accepted) {
    const unsigned most = accepted.options->lobby.max_per_address;
    if (most != 0 && accepted.origin->connections >= most) {
        accepted.rejection = refusal::crowded_address();
        return;
    }
    if (std::exchange(accepted.rejection, std::nullopt))
        accepted.socket->set_deadline(accepted.options->patience);
    accepted.counted = ScopedCount(accepted.origin, &Origin::connections);
}

}  // namespace gomoku
