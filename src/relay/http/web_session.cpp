#include "web_session.hpp"

#include <deque>

#include <boost/asio/append.hpp>
#include <boost/asio/post.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "gomoku/protocol/limits.hpp"

#include "relay/net/json_session.hpp"
#include "site.hpp"

namespace gomoku {
namespace {

namespace websocket = boost::beast::websocket;

using boost::system::error_code;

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

}  // namespace

asio::awaitable<void> serve_websocket(Accepted& accepted, const HttpRequest& request) {
    const auto session = std::make_shared<WebSession>(
        accepted, query_parameter(request.target(), "guided").has_value());
    co_await session->serve(request);
}

}  // namespace gomoku
