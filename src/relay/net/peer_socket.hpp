#pragma once

#include <array>
#include <deque>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include <boost/asio/as_tuple.hpp>
#include <boost/asio/awaitable.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>

#include "relay/running_clock.hpp"

namespace gomoku {

namespace asio = boost::asio;

/// Makes an operation return its error rather than throw it.
inline constexpr auto with_errors = asio::as_tuple(asio::use_awaitable);

/// For any deadline that a peer must meet: a freeze of ours does not count against it.
using RunningTimer = asio::basic_waitable_timer<RunningClock>;

class PeerSocket;

/// Links whose output can wait. It writes to a few at a time, between the relay's other work,
/// and whatever gathers for one meanwhile goes out in the same write.
class DeferredWrites {
public:
    void add(const std::shared_ptr<PeerSocket>& socket);

private:
    void flush_some(const asio::any_io_executor& executor);

    std::deque<std::weak_ptr<PeerSocket>> sockets_;
};

/// One accepted socket: one reader, and a bounded queue for the writer.
class PeerSocket : public std::enable_shared_from_this<PeerSocket> {
public:
    static constexpr Millis usual_linger{2000};

    PeerSocket(asio::ip::tcp::socket socket, DeferredWrites& deferred);

    asio::any_io_executor executor() { return socket_.get_executor(); }

    /// Valid until the next read. Empty once the peer is gone or the link has closed.
    asio::awaitable<std::string_view> read();

    /// For a protocol library that does its own reading.
    asio::ip::tcp::socket& tcp_socket() { return socket_; }

    /// Unless it is set again or cleared in time, the read in progress ends as if the peer had
    /// gone.
    void set_deadline(Millis from_now);
    void clear_deadline();
    bool timed_out() const { return timed_out_; }
    /// Has this called at the deadline, and the read left alone, which a WebSocket cannot outlive.
    void at_deadline(std::function<void()> step) { at_deadline_ = std::move(step); }

    /// A peer that lets too much pile up is cut off.
    void send(std::string_view bytes);
    /// The same by way of the backlog.
    void send_deferred(std::string_view bytes);

    /// Closes once the queue has been sent. Closing over unread input would reset the
    /// connection and lose our last message, so the reader must go on to the end: see `drain`.
    void finish(Millis linger = usual_linger);
    asio::awaitable<void> drain();

private:
    friend class DeferredWrites;

    bool enqueue(std::string_view bytes);
    void flush();
    asio::awaitable<void> write_queue(std::shared_ptr<PeerSocket> self);
    void stop_sending();
    void close();

    asio::ip::tcp::socket socket_;
    DeferredWrites& deferred_;
    RunningTimer timer_;
    std::array<char, 256> input_{};
    std::string queue_;
    std::function<void()> at_deadline_;
    bool writing_ = false;
    bool finishing_ = false;
    bool timed_out_ = false;
    bool at_end_ = false;
};

}  // namespace gomoku
