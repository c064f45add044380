#include "link.hpp"

#include <utility>

#include <boost/asio/as_tuple.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/asio/write.hpp>
#include <spdlog/spdlog.h>

namespace gomoku {
namespace {

constexpr std::size_t max_queued_bytes = std::size_t{256} * 1024;
constexpr std::chrono::seconds linger_time{2};
constexpr auto with_errors = asio::as_tuple(asio::use_awaitable);

}  // namespace

Link::Link(asio::ip::tcp::socket socket) : socket_(std::move(socket)), linger_(executor()) {
    // On failure the peer has gone already, which the first read reports.
    boost::system::error_code ignored;
    socket_.set_option(asio::ip::tcp::no_delay(true), ignored);
    socket_.set_option(asio::socket_base::keep_alive(true), ignored);
    socket_.non_blocking(true, ignored);
}

asio::awaitable<std::string_view> Link::read() {
    const auto buffer = asio::buffer(input_);
    const auto [error, count] = co_await socket_.async_read_some(buffer, with_errors);
    co_return std::string_view(input_.data(), error ? 0 : count);
}

void Link::send(std::string_view bytes) {
    if (finishing_ || !socket_.is_open()) return;
    if (!writing_) {
        // Nearly always the kernel takes it all. Any error comes back in the queued write.
        boost::system::error_code ignored;
        bytes.remove_prefix(socket_.write_some(asio::buffer(bytes), ignored));
        if (bytes.empty()) return;
    }
    if (queue_.size() + bytes.size() > max_queued_bytes) {
        spdlog::warn("cut off a client that does not read");
        close();
        return;
    }
    queue_ += bytes;
    if (!std::exchange(writing_, true)) {
        asio::co_spawn(executor(), write_queue(shared_from_this()), asio::detached);
    }
}

void Link::finish() {
    if (std::exchange(finishing_, true)) return;
    if (!writing_) stop_sending();
    linger_.expires_after(linger_time);
    linger_.async_wait([weak = weak_from_this()](boost::system::error_code) {
        if (const auto self = weak.lock()) self->close();
    });
}

asio::awaitable<void> Link::drain() {
    for (;;) {
        const std::string_view discarded = co_await read();
        if (discarded.empty()) co_return;
    }
}

asio::awaitable<void> Link::write_queue(std::shared_ptr<Link> /*self*/) {
    while (!queue_.empty()) {
        const std::string batch = std::exchange(queue_, {});
        const auto buffer = asio::buffer(batch);
        const auto [error, count] = co_await asio::async_write(socket_, buffer, with_errors);
        if (error) close();
    }
    writing_ = false;
    if (finishing_) stop_sending();
}

void Link::stop_sending() {
    boost::system::error_code ignored;
    socket_.shutdown(asio::socket_base::shutdown_send, ignored);
}

void Link::close() {
    boost::system::error_code ignored;
    socket_.close(ignored);
    queue_.clear();
}

}  // namespace gomoku
