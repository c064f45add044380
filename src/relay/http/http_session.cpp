// HTTP and WebSocket framing. The only file that includes Beast, which is slow to compile.

#include <deque>
#include <sstream>

#include <boost/asio/append.hpp>
#include <boost/asio/post.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "gomoku/protocol/limits.hpp"

#include "relay/net/json_session.hpp"
#include "site.hpp"

namespace gomoku {
namespace {

namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;

using boost::system::error_code;
using HttpRequest = http::request<http::empty_body>;

/// Lets Beast write into a socket's queue, so that its limits hold for a WebSocket too.
struct PeerStream {
    // NOLINTNEXTLINE(readability-identifier-naming): Asio looks for this name.
    using executor_type = asio::any_io_executor;

    executor_type get_executor() const { return socket.executor(); }

    template <class Buffers, class Handler>
    void async_read_some(const Buffers& buffers, Handler&& handler) {
        socket.tcp_socket().async_read_some(buffers, std::forward<Handler>(handler));
    }

    template <class Buffers, class Handler>
    void async_write_some(const Buffers& buffers, Handler&& handler) {
        std::string bytes(asio::buffer_size(buffers), '\0');
        asio::buffer_copy(asio::buffer(bytes), buffers);
        session.send(bytes);
        complete(std::forward<Handler>(handler), bytes.size());
    }

    template <class Handler, class... Results>
    void complete(Handler&& handler, Results... results) {
        asio::post(get_executor(),
                   asio::append(std::forward<Handler>(handler), error_code(), results...));
    }

    JsonSession& session;
    PeerSocket& socket;
};

// Beast finds these two by their names.
void beast_close_socket(PeerStream& stream) {
    stream.socket.finish();
}

template <class Handler>
void async_teardown(boost::beast::role_type, PeerStream& stream, Handler&& handler) {
    stream.socket.finish();
    stream.complete(std::forward<Handler>(handler));
}

class WebSession final : public JsonSession {
public:
    WebSession(const Accepted& accepted, bool guided)
        : JsonSession(accepted), stream_(PeerStream{*this, socket()}), guided_(guided) {
        // The limit is kept here instead, since Beast would close without our error message.
        stream_.read_message_max(0);
        stream_.auto_fragment(false);
        stream_.control_callback([this](websocket::frame_type, boost::beast::string_view) {
            if (!within_rate()) close_with(refusal::rate_limited());
        });
    }

    bool is_guided() const override { return guided_; }

    void deliver(const Outgoing& outgoing) override { deliver_answer(outgoing.line); }

    void deliver_answer(std::string_view line) override {
        if (dismissed_) return;
        outbox_.emplace_back(line.substr(0, line.size() - 1));
        if (outbox_.size() == 1) write_next();
    }

    void dismiss() override {
        if (!std::exchange(dismissed_, true) && outbox_.empty()) write_next();
    }

    asio::awaitable<void> serve(const HttpRequest& request) {
        const auto [refused] = co_await stream_.async_accept(request, with_errors);
        if (refused) co_return;
        socket().at_deadline([weak = weak_from_this(), this] {
            if (const auto self = weak.lock()) close_with(refusal::too_slow());
        });
        std::array<char, 256> piece{};
        std::string message;
        for (;;) {
            const auto buffer = asio::buffer(piece);
            const auto [error, count] = co_await stream_.async_read_some(buffer, with_errors);
            if (error) break;
            if (ended_ || dismissed_) continue;
            message.append(piece.data(), count);
            if (message.size() > max_command_bytes) {
                close_with(refusal::too_large());
            } else if (stream_.is_message_done()) {
                handle_line(std::exchange(message, {}));
            }
        }
        close_with(std::nullopt);
    }

private:
    void close_with(const std::optional<Refusal>& why) {
        if (!std::exchange(ended_, true)) end(why);
    }

    void write_next() {
        const auto self = shared_from_this();
        if (!outbox_.empty()) {
            stream_.async_write(asio::buffer(outbox_.front()),
                                [self, this](error_code, std::size_t) {
                                    outbox_.pop_front();
                                    write_next();
                                });
        } else if (dismissed_) {
            stream_.async_close(websocket::close_code::normal, [self](error_code) {});
            socket().finish();
        }
    }

    websocket::stream<PeerStream, false> stream_;
    std::deque<std::string> outbox_;
    bool guided_;
    bool ended_ = false;
    bool dismissed_ = false;
};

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
        const auto session = std::make_shared<WebSession>(
            accepted, query_parameter(request.target(), "guided").has_value());
        co_await session->serve(request);
        accepted.socket->finish();
    }
    co_await accepted.socket->drain();
}

}  // namespace gomoku
