#pragma once

#include <array>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include <boost/asio/awaitable.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>

namespace gomoku {

namespace asio = boost::asio;

/// One accepted socket: one reader, and a bounded queue for the writer.
class Link : public std::enable_shared_from_this<Link> {
public:
    explicit Link(asio::ip::tcp::socket socket);

    asio::any_io_executor executor() { return socket_.get_executor(); }

    /// Valid until the next read. Empty once the peer is gone or the link has closed.
    asio::awaitable<std::string_view> read();

    /// A peer that lets too much pile up is cut off.
    void send(std::string_view bytes);

    /// Closes once the queue has been sent. Closing over unread input would reset the
    /// connection and lose our last words, so the reader must go on to the end: see `drain`.
    void finish();
    asio::awaitable<void> drain();

private:
    asio::awaitable<void> write_queue(std::shared_ptr<Link> self);
    void stop_sending();
    void close();

    asio::ip::tcp::socket socket_;
    asio::steady_timer linger_;
    std::array<char, 512> input_{};
    std::string queue_;
    bool writing_ = false;
    bool finishing_ = false;
};

}  // namespace gomoku
