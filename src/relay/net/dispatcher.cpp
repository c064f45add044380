#include "dispatcher.hpp"

#include <algorithm>
#include <array>

#include <spdlog/spdlog.h>

#include "gomoku/protocol/classic.hpp"

namespace gomoku {
namespace {

using Fit = ProxyHeader::Fit;

/// Long enough for its first bytes to say in which protocol it must be refused.
constexpr Millis rejected_timeout{2000};
/// Beyond this many over its limit, an address's connections are closed without a message.
constexpr unsigned max_rejected = 64;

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
    Accepted accepted{
        std::make_shared<PeerSocket>(std::move(socket), deferred_), {}, {}, &lobby_, &options_};
    accepted.socket->set_deadline(options_.patience);
    if (options_.proxy_protocol) {
        const ProxyHeader header = co_await take_proxy_header(accepted);
        if (header.fit != Fit::whole) {
            accepted.rejection =
                Refusal{"bad_message", "This relay is reached only through its proxy."};
            co_await serve_native(accepted);
            co_return;
        }
        peer = header.client.value_or(peer);
    }
    spdlog::debug("connection from {}", asio::ip::address_v6(peer).to_string());

    accepted.origin = origins_.of(peer, std::chrono::steady_clock::now());
    const ScopedCount counted(accepted.origin, &Origin::connections);
    if (const unsigned most = options_.lobby.max_per_address;
        most != 0 && accepted.origin->connections > most) {
        if (accepted.origin->connections > most + max_rejected) co_return;
        accepted.rejection = refusal::crowded_address();
        accepted.socket->set_deadline(rejected_timeout);
    }

    std::string& first = accepted.first_bytes;
    while (is_undecided(first)) {
        const std::string_view bytes = co_await accepted.socket->read();
        if (bytes.empty()) break;
        first += bytes;
    }
    if (first.starts_with(classic::join)) {
        co_await serve_classic(accepted);
    } else if (is_http(first)) {
        co_await serve_http(accepted, metrics_);
    } else {
        co_await serve_native(accepted);
    }
}

}  // namespace gomoku
