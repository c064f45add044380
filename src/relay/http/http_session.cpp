#include <sstream>

#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include "gomoku/protocol/limits.hpp"

#include "site.hpp"
#include "web_session.hpp"

namespace gomoku {
namespace {

namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;

using boost::system::error_code;

site::Answer answer_to_error(const error_code& error, bool timed_out) {
    if (timed_out) return {408, "The request did not arrive in time.\n"};
    if (error == http::error::header_limit)
        return {431, "A request may be at most 4,096 bytes long.\n"};
    return {400, "That is not a request that this relay can read.\n"};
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

/// Nothing if the request is for a WebSocket, and may have one.
std::optional<site::Answer> answer_to(const HttpRequest& request, const std::string& page,
                                      const Metrics& metrics) {
    if (request.method() != http::verb::get && request.method() != http::verb::head) {
        return site::Answer{405, "Only GET and HEAD are served.\n"};
    }
    const site::Request asked{request.target(), request[http::field::host],
                              request[http::field::if_none_match], takes_gzip(request)};
    if (page.empty() || asked.path() != "/ws" || !websocket::is_upgrade(request)) {
        return site::answer(asked, page, metrics);
    }
    if (site::is_own_origin(request[http::field::origin], asked.host, page)) return std::nullopt;
    return site::Answer{
        403, "Only this relay's own page may connect. Behind a proxy, set --public-url.\n"};
}

/// Waits for the archive, on a timer that its answer cancels.
asio::awaitable<site::Answer> fetch_record(Accepted& accepted, const std::string& game) {
    const auto arrived =
        std::make_shared<asio::steady_timer>(accepted.socket->executor(), Instant::max());
    const auto answer = std::make_shared<std::optional<site::Answer>>();
    accepted.lobby->fetch_game(game, accepted.origin, [arrived, answer](const auto& found) {
        *answer = site::record_answer(found);
        arrived->cancel();
    });
    if (!*answer) co_await arrived->async_wait(with_errors);
    co_return answer->value();
}

std::string serialize_response(const site::Answer& answer, bool head_only) {
    http::response<http::empty_body> response;
    response.result(answer.status);
    response.set(http::field::content_type, answer.type);
    response.set(http::field::cache_control, answer.tag.empty() ? "no-store" : "no-cache");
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
    if (answer.status != 304) response.content_length(answer.body.size());
    response.set("Content-Security-Policy", site::content_security_policy);
    response.set("X-Content-Type-Options", "nosniff");
    response.set("Referrer-Policy", "no-referrer");
    // A proxy routes by a connection's first request, and an idle one would count against its
    // address.
    response.keep_alive(false);
    std::ostringstream text;
    text << response.base() << (head_only ? "" : answer.body);
    return text.str();
}

}  // namespace

asio::awaitable<void> serve_http(Accepted& accepted, const Metrics& metrics) {
    http::request_parser<http::empty_body> parser;
    parser.header_limit(max_command_bytes);
    std::string& unread = accepted.first_bytes;
    error_code error;
    for (;;) {
        unread.erase(0, parser.put(asio::buffer(unread), error));
        if (error != http::error::need_more) break;
        const std::string_view bytes = co_await accepted.socket->read();
        if (bytes.empty()) break;
        unread += bytes;
    }
    const HttpRequest& request = parser.get();
    std::optional<site::Answer> answer;
    if (accepted.rejection) {
        answer = {429, accepted.rejection->message + '\n'};
    } else if (error) {
        answer = answer_to_error(error, accepted.socket->timed_out());
    } else {
        answer = answer_to(request, accepted.options->lobby.page, metrics);
    }
    if (answer && !answer->game.empty()) {
        const std::string game = answer->game;
        answer = co_await fetch_record(accepted, game);
    }
    if (answer) {
        accepted.socket->send(
            serialize_response(*answer, !error && request.method() == http::verb::head));
        // A phone may take a while over a background.
        accepted.socket->finish(answer->tag.empty() ? PeerSocket::usual_linger
                                                    : accepted.options->patience);
    } else {
        co_await serve_websocket(accepted, request);
        accepted.socket->finish();
    }
    co_await accepted.socket->drain();
}

}  // namespace gomoku
