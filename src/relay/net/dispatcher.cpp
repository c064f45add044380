#include "dispatcher.hpp"

#include <algorithm>
#include <array>

#include <spdlog/spdlog.h>

#include "gomoku/protocol/classic.hpp"

namespace gomoku {
namespace {

using Fit = ProxyHeader::Fit;

/// A newcomer that has said nothing for this long is one of the spare sockets that browsers keep.
constexpr Millis idle_after{1000};

constexpr std::array<std::string_view, 8> openings{classic::join, "GET ",    "HEAD ",    "POST ",
                                                   "PUT ",        "DELETE ", "OPTIONS ", "PATCH "};

bool is_undecided(std::string_view first) {
    return std::ranges::any_of(openings, [&](std::string_view opening) {
        return first.size() < opening.size() && opening.starts_with(first);
    });
}

bool is_http(std::string_view first) {
    return std::any_of(openings.begin() + 1, openings.end(),
                       [&](std::string_view method) { return first.starts_with(method); });
}

/// Takes the header off the connection's first bytes.
asio::awaitable<ProxyHeader> take_proxy_header(Accepted& accepted) {
    ProxyHeader header{Fit::so_far};
    while (header.fit == Fit::so_far) {
        const std::string_view bytes = co_await accepted.socket->read();
        if (bytes.empty()) break;
        header = read_proxy_header(accepted.first_bytes += bytes);
    }
    accepted.first_bytes.erase(0, header.length);
    co_return header;
}

}  // namespace

asio::awaitable<void> Dispatcher::serve(asio::ip::tcp::socket socket, IpAddress peer) {
    Accepted accepted{.socket = std::make_shared<PeerSocket>(std::move(socket), deferred_),
                      .lobby = &lobby_,
                      .options = &options_,
                      .idle = &idle_};
    accepted.socket->set_deadline(options_.patience);
    if (options_.proxy_protocol) {
        const ProxyHeader header = co_await take_proxy_header(accepted);
        accepted.bypassed_proxy = header.fit != Fit::whole;
        peer = header.client.value_or(peer);
    }
    spdlog::debug("connection from {}", asio::ip::address_v6(peer).to_string());

    accepted.origin = origins_.of(peer, lobby_.now());
    if (!count_as_http(accepted)) co_return;

    std::string& first = accepted.first_bytes;
    if (first.empty()) first = co_await idle_.read(accepted, idle_after);
    // A browser would take whatever we sent to a spare socket for the answer to its next request.
    if (first.empty()) co_return;
    while (is_undecided(first)) {
        const std::string_view bytes = co_await accepted.socket->read();
        if (bytes.empty()) break;
        first += bytes;
    }
    if (is_http(first)) {
        co_await serve_http(accepted, metrics_);
    } else if (accepted.bypassed_proxy) {
        accepted.rejection = Refusal{"bad_message", std::string(only_through_proxy)};
        co_await serve_native(accepted);
    } else if (first.starts_with(classic::join)) {
        count_as_session(accepted);
        co_await serve_classic(accepted);
    } else {
        count_as_session(accepted);
        co_await serve_native(accepted);
    }
}

}  // namespace gomoku
