#include "web_session.hpp"

#include <boost/asio/append.hpp>
#include <boost/asio/post.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "gomoku/protocol/invitation.hpp"
#include "gomoku/protocol/limits.hpp"

#include "relay/net/json_session.hpp"

namespace gomoku {
namespace {

namespace websocket = boost::beast::websocket;

using boost::system::error_code;

// The first byte of an unfragmented frame, by RFC 6455.
constexpr char text_frame = '\x81';
constexpr char close_frame = '\x88';

/// Beast frames a message anew for each connection. With this, all can share one frame.
std::string text_header(std::uint64_t size) {
    const int size_bytes = size < 126 ? 0 : size <= 0xFFFF ? 2 : 8;
    std::string header{text_frame, static_cast<char>(size < 126        ? size
                                                     : size_bytes == 2 ? 126
                                                                       : 127)};
    for (int byte = size_bytes; byte-- > 0;) header += static_cast<char>(size >> (8 * byte));
    return header;
}

/// Lets Beast write into a socket's queue, so that its limits hold for a WebSocket too.
struct PeerStream {
    // NOLINTNEXTLINE(readability-identifier-naming): Asio looks for this name.
    using executor_type = asio::any_io_executor;

    executor_type get_executor() const { return socket.executor(); }

    template <class Buffers, class Handler>
    void async_read_some(const Buffers& buffers, Handler&& handler) {
        if (socket.timed_out())
            return complete(std::forward<Handler>(handler), asio::error::timed_out, std::size_t{0});
        socket.tcp_socket().async_read_some(buffers, std::forward<Handler>(handler));
    }

    template <class Buffers, class Handler>
    void async_write_some(const Buffers& buffers, Handler&& handler) {
        std::string bytes(asio::buffer_size(buffers), '\0');
        asio::buffer_copy(asio::buffer(bytes), buffers);
        if (bytes.starts_with(close_frame)) {
            closing = bytes;
        } else {
            socket.send(bytes);
        }
        complete(std::forward<Handler>(handler), {}, bytes.size());
    }

    template <class Handler, class... Results>
    void complete(Handler&& handler, error_code error, Results... results) {
        asio::post(get_executor(), asio::append(std::forward<Handler>(handler), error, results...));
    }

    PeerSocket& socket;
    /// It is held back until our last message has gone. Unless Beast gives another, its code is
    /// 1000, a normal closure.
    std::string closing{close_frame, 2, '\x03', '\xE8'};
};

// Beast finds these two by their names. The session closes the socket itself.
void beast_close_socket(PeerStream&) {}

template <class Handler>
void async_teardown(boost::beast::role_type, PeerStream& stream, Handler&& handler) {
    stream.complete(std::forward<Handler>(handler), {});
}

class WebSession final : public JsonSession {
public:
    WebSession(const Accepted& accepted, std::string_view target)
        : JsonSession(accepted),
          stream_(PeerStream{socket()}),
          takes_deltas_(query_parameter(target, "deltas").has_value()),
          guided_(takes_deltas_ || query_parameter(target, "guided").has_value()) {
        // The limit is kept here instead, so that it has our error message.
        stream_.read_message_max(0);
        stream_.control_callback([this](websocket::frame_type, boost::beast::string_view) {
            if (!within_rate()) close_with(refusal::rate_limited());
        });
    }

    bool is_guided() const override { return guided_; }
    bool takes_deltas() const override { return takes_deltas_; }

    void deliver(const Outgoing& outgoing) override { deliver_answer(outgoing.line); }

    void deliver_answer(std::string_view line) override {
        line.remove_suffix(1);
        send(text_header(line.size()), line);
    }

    void dismiss() override {
        dismissed_ = true;
        socket().send(stream_.next_layer().closing);
        socket().finish();
    }

    asio::awaitable<void> serve(const HttpRequest& request) {
        const auto [refused] = co_await stream_.async_accept(request, with_errors);
        if (refused) co_return;
        std::array<char, 256> piece{};
        std::string message;
        while (!ended_ && !dismissed_) {
            const auto buffer = asio::buffer(piece);
            const auto [error, count] = co_await stream_.async_read_some(buffer, with_errors);
            if (error == asio::error::eof) socket().note_end();
            if (error || ended_ || dismissed_) {
                close_with(refusal_for(error));
            } else if (message.append(piece.data(), count).size() > max_command_bytes) {
                close_with(refusal::too_large());
            } else if (stream_.is_message_done()) {
                handle_line(std::exchange(message, {}));
            }
        }
        close_with(std::nullopt);
        co_await socket().drain();
    }

private:
    std::optional<Refusal> refusal_for(error_code error) const {
        if (socket().timed_out()) return refusal::too_slow();
        if (error == websocket::error::bad_frame_payload)
            return Refusal{"bad_message", "The text is not valid UTF-8."};
        if (error == websocket::condition::protocol_violation)
            return Refusal{"bad_message", "That is not a valid WebSocket frame."};
        return std::nullopt;
    }

    void close_with(const std::optional<Refusal>& why) {
        if (!std::exchange(ended_, true)) end(why);
    }

    websocket::stream<PeerStream, false> stream_;
    bool takes_deltas_;
    bool guided_;
    bool ended_ = false;
    bool dismissed_ = false;
};

}  // namespace

asio::awaitable<void> serve_websocket(Accepted& accepted, const HttpRequest& request) {
    const auto session = std::make_shared<WebSession>(accepted, request.target());
    co_await session->serve(request);
}

}  // namespace gomoku
