#include "peer_socket.hpp"

#include <utility>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/write.hpp>
#include <netinet/tcp.h>
#include <spdlog/spdlog.h>

namespace gomoku {
namespace {

constexpr std::size_t max_queued_bytes = std::size_t{256} * 1024;

constexpr int writes_at_a_time = 8;

/// The peer's kernel answers these probes, so a machine that has gone is found within 45 seconds,
/// and a program that only thinks is never dropped.
void probe_when_silent(int socket) {
    for (const auto& [option, value] :
         {std::pair{TCP_KEEPIDLE, 20}, {TCP_KEEPINTVL, 5}, {TCP_USER_TIMEOUT, 45'000}}) {
        setsockopt(socket, IPPROTO_TCP, option, &value, sizeof value);
    }
}

}  // namespace

void DeferredWrites::add(const std::shared_ptr<PeerSocket>& socket) {
    if (sockets_.empty())
        asio::post(socket->executor(),
                   [this, executor = socket->executor()] { flush_some(executor); });
    sockets_.emplace_back(socket);
}

void DeferredWrites::flush_some(const asio::any_io_executor& executor) {
    for (int i = 0; i < writes_at_a_time && !sockets_.empty(); ++i, sockets_.pop_front()) {
        if (const auto socket = sockets_.front().lock()) socket->flush();
    }
    if (!sockets_.empty()) asio::post(executor, [this, executor] { flush_some(executor); });
}

PeerSocket::PeerSocket(asio::ip::tcp::socket socket, DeferredWrites& deferred)
    : socket_(std::move(socket)), deferred_(deferred), timer_(executor()) {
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
        if (self->at_deadline_) return self->at_deadline_();
        self->timed_out_ = true;
        self->socket_.cancel(error);
    });
}

void PeerSocket::clear_deadline() {
    if (!finishing_) timer_.expires_at(Instant::max());
}

void PeerSocket::send(std::string_view bytes) {
    if (finishing_ || !socket_.is_open()) return;
    if (!writing_ && queue_.empty()) {
        // Nearly always the kernel takes it all. Any error comes back in the queued write.
        boost::system::error_code ignored;
        bytes.remove_prefix(socket_.write_some(asio::buffer(bytes), ignored));
        if (bytes.empty()) return;
    }
    if (enqueue(bytes) && !std::exchange(writing_, true)) {
        asio::co_spawn(executor(), write_queue(shared_from_this()), asio::detached);
    }
}

void PeerSocket::send_deferred(std::string_view bytes) {
    if (finishing_ || !socket_.is_open()) return;
    const bool listed = writing_ || !queue_.empty();
    if (enqueue(bytes) && !listed) deferred_.add(shared_from_this());
}

bool PeerSocket::enqueue(std::string_view bytes) {
    if (queue_.size() + bytes.size() > max_queued_bytes) {
        spdlog::warn("cut off a client that does not read");
        close();
        return false;
    }
    queue_ += bytes;
    return true;
}

void PeerSocket::flush() {
    if (!writing_ && !queue_.empty()) send(std::exchange(queue_, {}));
}

void PeerSocket::finish(Millis linger) {
    flush();
    if (std::exchange(finishing_, true)) return;
    if (!writing_) stop_sending();
    timer_.expires_after(linger);
    timer_.async_wait([weak = weak_from_this()](boost::system::error_code) {
        if (const auto self = weak.lock()) self->close();
    });
}

asio::awaitable<void> PeerSocket::drain() {
    for (;;) {
        const std::string_view discarded = co_await read();
        if (discarded.empty()) co_return;
    }
}

asio::awaitable<void> PeerSocket::write_queue(std::shared_ptr<PeerSocket> /*self*/) {
    while (!queue_.empty()) {
        const std::string batch = std::exchange(queue_, {});
        const auto buffer = asio::buffer(batch);
        const auto [error, count] = co_await asio::async_write(socket_, buffer, with_errors);
        if (error) close();
    }
    writing_ = false;
    if (finishing_) stop_sending();
}

void PeerSocket::stop_sending() {
    boost::system::error_code ignored;
    socket_.shutdown(asio::socket_base::shutdown_send, ignored);
}

void PeerSocket::close() {
    boost::system::error_code ignored;
    socket_.close(ignored);
    queue_.clear();
}

}  // namespace gomoku
