#include <sstream>

#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include "gomoku/core/text.hpp"

#include "relay/net/connection_limits.hpp"
#include "same_origin.hpp"
#include "site.hpp"
#include "web_session.hpp"

namespace gomoku {
namespace {

namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;

/// Browsers send the cookies of every site on our host, whatever its port.
constexpr std::size_t max_head_bytes = 32768;

struct ReceivedRequest {
    HttpRequest request;
    /// Set if it could not be read.
    std::optional<site::Answer> fault;
    /// The next bytes are another request's, and not this one's body.
    bool is_whole = false;
};

/// The length up to the end of the first empty line that ends after `from`, or `npos`.
std::size_t head_length(std::string_view bytes, std::size_t from) {
    for (from = bytes.find('\n', from); from != bytes.npos; from = bytes.find('\n', from + 1)) {
        const std::string_view head = bytes.substr(0, from + 1);
        if (head.ends_with("\n\r\n") || head.ends_with("\n\n")) return head.size();
    }
    return bytes.npos;
}

/// Takes it off `unread`. Beast's own limit is not exact, so it is given only a whole head.
ReceivedRequest take_request(std::string& unread, std::size_t length, bool timed_out) {
    if (std::min(length, unread.size()) > max_head_bytes)
        return {.fault = site::Answer{431, "A request may be at most 32,768 bytes long.\n"}};
    if (length == unread.npos && timed_out)
        return {.fault = site::Answer{408, "The request did not arrive in time.\n"}};
    http::request_parser<http::empty_body> parser;
    parser.header_limit(2 * max_head_bytes);
    boost::system::error_code error;
    parser.put(asio::buffer(unread, length), error);
    if (error)
        return {.fault = site::Answer{400, "That is not a request that this relay can read.\n"}};
    unread.erase(0, length);
    unread.shrink_to_fit();
    const bool is_whole = parser.is_done();
    parser.get().erase(http::field::cookie);
    return {parser.release(), std::nullopt, is_whole};
}

asio::awaitable<ReceivedRequest> read_request(Accepted& accepted) {
    std::string& unread = accepted.first_bytes;
    std::size_t length = head_length(unread, 0);
    while (length == unread.npos && unread.size() <= max_head_bytes) {
        const std::string_view bytes = co_await accepted.socket->read();
        if (bytes.empty()) break;
        unread += bytes;
        length = head_length(unread, unread.size() - bytes.size());
    }
    co_return take_request(unread, length, accepted.socket->timed_out());
}

bool takes_gzip(const HttpRequest& request) {
    const http::ext_list codings(request[http::field::accept_encoding]);
    for (const auto& [coding, parameters] : codings) {
        if (!boost::beast::iequals(coding, "gzip")) continue;
        // A weight of zero refuses it.
        return parameters.begin() == parameters.end() ||
               parameters.begin()->second.find_first_not_of("0.") != std::string_view::npos;
    }
    return false;
}

/// Nothing if the request is for a WebSocket, and has been counted as one.
std::optional<site::Route> route_for(const ReceivedRequest& received, Accepted& accepted,
                                     const Metrics& metrics) {
    const HttpRequest& request = received.request;
    const std::string& page = accepted.options->lobby.page;
    const site::Request asked{request.target(), request[http::field::host],
                              request[http::field::if_none_match], takes_gzip(request)};
    if (!page.empty() && !accepted.bypassed_proxy && asked.path() == "/ws" &&
        websocket::is_upgrade(request)) {
        if (!site::is_own_origin(request[http::field::origin], asked.host, page)) {
            return site::Answer{
                403, "Only this relay's own page may connect. Behind a proxy, set --public-url.\n"};
        }
        count_as_session(accepted);
        if (!accepted.rejection) return std::nullopt;
    }
    if (accepted.rejection) return site::Answer{429, accepted.rejection->message + '\n'};
    if (received.fault) return *received.fault;
    if (request.method() != http::verb::get && request.method() != http::verb::head) {
        return site::Answer{405, "Only GET and HEAD are served.\n"};
    }
    if (auto status = site::monitoring_answer(asked, metrics)) return *status;
    if (accepted.bypassed_proxy) return site::Answer{403, std::string(only_through_proxy) + '\n'};
    return site::route(asked, page, *accepted.origin, accepted.lobby->now());
}

std::string bearer_key(const HttpRequest& request) {
    constexpr std::string_view scheme = "bearer ";
    const std::string_view field = request[http::field::authorization];
    const bool is_bearer = boost::beast::iequals(field.substr(0, scheme.size()), scheme);
    return is_bearer ? printable(field.substr(scheme.size())) : "";
}

/// Waits for the archive, on a timer that its answer cancels.
asio::awaitable<site::Answer> fetch_file(Accepted& accepted, const site::Download& asked,
                                         const std::string& key) {
    const auto arrived =
        std::make_shared<asio::steady_timer>(accepted.socket->executor(), Instant::max());
    const auto answer = std::make_shared<std::optional<site::Answer>>();
    const auto finish = [arrived, answer](site::Answer found) {
        *answer = std::move(found);
        arrived->cancel();
    };
    const auto send_results = [finish, asked](std::variant<std::string, Refusal> file) {
        finish(site::results_answer(asked, std::move(file)));
    };
    if (asked.kind == site::Download::Kind::homework) {
        accepted.lobby->export_homework(asked.code, asked.assignment, key, accepted.origin,
                                        send_results);
    } else if (asked.kind == site::Download::Kind::tournament) {
        accepted.lobby->export_tournament(asked.code, asked.format, key, accepted.origin,
                                          send_results);
    } else {
        accepted.lobby->fetch_game(
            asked.code, accepted.origin,
            [finish, asked](const auto& found) { finish(site::record_answer(asked, found)); }, key,
            asked.utc_offset);
    }
    if (!*answer) co_await arrived->async_wait(with_errors);
    co_return std::move(answer->value());
}

bool may_stay_open(const ReceivedRequest& received, const Accepted& accepted) {
    // With several relays the next request may be for another, and a proxy that routes whole
    // connections would bring it here.
    const bool is_one_of_several = !accepted.options->lobby.code_initials.empty();
    // A request without a host was typed by someone who reads until we close.
    return received.is_whole && received.request.keep_alive() &&
           received.request.count(http::field::host) > 0 && !accepted.rejection &&
           !is_one_of_several;
}

std::string response_head(const site::Answer& answer, const HttpRequest& request,
                          const RelayOptions& options, bool stays_open) {
    http::response<http::empty_body> response;
    response.result(answer.status);
    response.set(http::field::content_type, answer.type);
    response.set(http::field::cache_control, answer.cache_control);
    if (!answer.tag.empty()) {
        response.set(http::field::etag, answer.tag);
        response.set(http::field::vary, "Accept-Encoding");
    }
    if (answer.is_gzip) response.set(http::field::content_encoding, "gzip");
    if (!answer.file_name.empty()) {
        response.set(http::field::content_disposition, "attachment; filename=" + answer.file_name);
    }
    if (answer.status == 405) response.set(http::field::allow, "GET, HEAD");
    if (answer.status == 426) response.set(http::field::upgrade, "websocket");
    if (answer.status != 304) response.content_length(answer.content().size());
    response.set("Content-Security-Policy",
                 site::content_security_policy(request[http::field::host], options.lobby.page));
    response.set("X-Content-Type-Options", "nosniff");
    response.set("Referrer-Policy", "no-referrer");
    response.set(http::field::connection, stays_open ? "keep-alive" : "close");
    if (stays_open) {
        response.set(http::field::keep_alive,
                     "timeout=" + std::to_string(options.patience.count() / 1000));
    }
    std::ostringstream text;
    text << response.base();
    return text.str();
}

/// Not through the socket's queue, so that a peer that does not read is not read either. Returns
/// false if it takes nothing for as long as the patience.
asio::awaitable<bool> write_response(Accepted& accepted, std::string_view head,
                                     std::string_view body) {
    std::array<asio::const_buffer, 2> rest{asio::buffer(head), asio::buffer(body)};
    while (asio::buffer_size(rest) > 0) {
        accepted.socket->set_deadline(accepted.options->patience);
        const auto [error, count] =
            co_await accepted.socket->tcp_socket().async_write_some(rest, with_errors);
        if (error) co_return false;
        rest[1] += count - std::min(count, rest[0].size());
        rest[0] += count;
    }
    co_return true;
}

/// Returns true once another request has begun to arrive.
asio::awaitable<bool> respond(Accepted& accepted, const ReceivedRequest& received,
                              site::Route& route) {
    if (const auto* download = std::get_if<site::Download>(&route)) {
        const std::string key = bearer_key(received.request);
        site::Answer fetched = co_await fetch_file(accepted, *download, key);
        route = std::move(fetched);
    }
    const auto& answer = std::get<site::Answer>(route);
    const bool stays_open = may_stay_open(received, accepted);
    const std::string head = response_head(answer, received.request, *accepted.options, stays_open);
    const std::string_view body =
        received.request.method() == http::verb::head ? std::string_view() : answer.content();
    const bool written = co_await write_response(accepted, head, body);
    if (!written || !stays_open) co_return false;

    accepted.socket->set_deadline(accepted.options->patience);
    if (accepted.first_bytes.empty()) {
        accepted.first_bytes = co_await accepted.idle->read(accepted, Millis{0});
        accepted.socket->set_deadline(accepted.options->patience);
    }
    co_return !accepted.first_bytes.empty();
}

/// Returns the request that asks for a WebSocket, if one does.
asio::awaitable<std::optional<HttpRequest>> answer_requests(Accepted& accepted,
                                                            const Metrics& metrics) {
    for (;;) {
        ReceivedRequest received = co_await read_request(accepted);
        std::optional<site::Route> route = route_for(received, accepted, metrics);
        if (!route) co_return std::move(received.request);
        const bool more = co_await respond(accepted, received, *route);
        if (!more) co_return std::nullopt;
    }
}

}  // namespace

asio::awaitable<void> serve_http(Accepted& accepted, const Metrics& metrics) {
    const std::optional<HttpRequest> upgrade = co_await answer_requests(accepted, metrics);
    if (upgrade) co_await serve_websocket(accepted, *upgrade);
    accepted.socket->finish();
    co_await accepted.socket->drain();
}

}  // namespace gomoku
