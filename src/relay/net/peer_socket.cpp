#include "peer_socket.hpp"

#include <span>
#include <utility>

#include <boost/asio/post.hpp>
#include <netinet/tcp.h>
#include <spdlog/spdlog.h>

namespace gomoku {
namespace {

constexpr std::size_t max_queued_bytes = std::size_t{256} * 1024;

/// Enough for all the players of one change, and few enough to be still in the processor's cache.
constexpr std::size_t sockets_held_back = 8;
constexpr int writes_at_a_time = 8;
/// As many as Asio passes to the kernel.
constexpr std::size_t chunks_at_a_time = 64;

/// The peer's kernel answers these probes, so a machine that has gone is found within 45 seconds,
/// and a program that only thinks is never dropped.
void probe_when_silent(int socket) {
    for (const auto& [option, value] :
         {std::pair{TCP_KEEPIDLE, 20}, {TCP_KEEPINTVL, 5}, {TCP_USER_TIMEOUT, 45'000}}) {
        setsockopt(socket, IPPROTO_TCP, option, &value, sizeof value);
    }
}

}  // namespace

void DeferredWrites::add(std::shared_ptr<PeerSocket> socket, Priority priority) {
    if (priority == Priority::high) {
        if (high_.empty()) asio::post(socket->executor(), [this] { flush_high(); });
        if (high_.size() == sockets_held_back) flush_high();
        high_.push_back(std::move(socket));
        return;
    }
    if (low_.empty()) {
        asio::post(socket->executor(),
                   [this, executor = socket->executor()] { flush_some_low(executor); });
    }
    low_.push_back(std::move(socket));
}

void DeferredWrites::flush_high() {
    for (const auto& socket : high_) {
        socket->listed_[static_cast<int>(Priority::high)] = false;
        socket->flush();
    }
    high_.clear();
}

void DeferredWrites::flush_some_low(const asio::any_io_executor& executor) {
    for (int i = 0; i < writes_at_a_time && !low_.empty(); ++i, low_.pop_front()) {
        low_.front()->listed_[static_cast<int>(Priority::low)] = false;
        low_.front()->flush();
    }
    if (!low_.empty()) asio::post(executor, [this, executor] { flush_some_low(executor); });
}

PeerSocket::PeerSocket(asio::ip::tcp::socket socket, DeferredWrites& deferred)
    : deferred_(deferred), socket_(std::move(socket)), timer_(executor()) {
    // On failure the peer has gone already, which the first read reports.
    boost::system::error_code ignored;
    socket_.set_option(asio::ip::tcp::no_delay(true), ignored);
    socket_.set_option(asio::socket_base::keep_alive(true), ignored);
    socket_.non_blocking(true, ignored);
    probe_when_silent(socket_.native_handle());
}

asio::awaitable<std::string_view> PeerSocket::read() {
    if (timed_out_ && !finishing_) co_return std::string_view();
    // Asio reports the end only once, so another read would wait out the linger.
    if (at_end_ && finishing_) co_return std::string_view();
    const auto buffer = asio::buffer(input_);
    const auto [error, count] = co_await socket_.async_read_some(buffer, with_errors);
    at_end_ = error == asio::error::eof;
    co_return std::string_view(input_.data(), error ? 0 : count);
}

void PeerSocket::set_deadline(Millis from_now) {
    if (finishing_) return;
    timer_.expires_after(from_now);
    timer_.async_wait([weak = weak_from_this()](boost::system::error_code error) {
        // A wait that had already expired cannot be cancelled, so look at the time too.
        const auto self = weak.lock();
        if (error || !self || self->timer_.expiry() > RunningClock::now()) return;
        self->timed_out_ = true;
        self->socket_.cancel(error);
    });
}

void PeerSocket::clear_deadline() {
    if (!finishing_) timer_.expires_at(Instant::max());
}

void PeerSocket::send(std::string_view head, std::string_view body, Priority priority) {
    if (finishing_ || !socket_.is_open()) return;
    queue_.push(deferred_.chunks_.joined(head, body));
    // Only what the kernel has refused is the peer's fault.
    if (!blocked_) {
        if (!std::exchange(listed_[static_cast<int>(priority)], true))
            deferred_.add(shared_from_this(), priority);
    } else if (queue_.weight() > max_queued_bytes) {
        spdlog::warn("cut off a client that does not read");
        close();
    }
}

void PeerSocket::flush() {
    if (blocked_) return;
    boost::system::error_code error;
    while (!queue_.empty() && !error) queue_.consume(write_some(error));
    if (error == asio::error::would_block) {
        blocked_ = true;
        // Any error comes back in the next write.
        socket_.async_wait(asio::socket_base::wait_write,
                           [self = shared_from_this()](boost::system::error_code) {
                               self->blocked_ = false;
                               self->flush();
                           });
    } else if (error) {
        close();
    } else if (finishing_) {
        stop_sending();
    }
}

std::size_t PeerSocket::write_some(boost::system::error_code& error) {
    const std::span<const Chunk> chunks = queue_.chunks();
    const asio::const_buffer first = asio::buffer(*chunks.front()) + queue_.offset();
    if (chunks.size() == 1) return socket_.write_some(first, error);
    std::array<asio::const_buffer, chunks_at_a_time> buffers{first};
    const std::size_t count = std::min(chunks.size(), buffers.size());
    for (std::size_t i = 1; i < count; ++i) buffers[i] = asio::buffer(*chunks[i]);
    return socket_.write_some(std::span(buffers).first(count), error);
}

void PeerSocket::finish() {
    constexpr Millis linger{2000};
    if (std::exchange(finishing_, true)) return;
    flush();
    timer_.expires_after(linger);
    timer_.async_wait([weak = weak_from_this()](boost::system::error_code) {
        if (const auto self = weak.lock()) self->close();
    });
}

asio::awaitable<void> PeerSocket::drain() {
    // Our last message may still be waiting for a commit.
    timed_out_ = false;
    for (;;) {
        const std::string_view discarded = co_await read();
        if (discarded.empty()) co_return;
    }
}

void PeerSocket::stop_sending() {
    boost::system::error_code ignored;
    socket_.shutdown(asio::socket_base::shutdown_send, ignored);
}

void PeerSocket::close() {
    boost::system::error_code ignored;
    socket_.close(ignored);
    queue_ = {};
}

}  // namespace gomoku
