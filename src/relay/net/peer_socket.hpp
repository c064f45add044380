#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <boost/asio/as_tuple.hpp>
#include <boost/asio/awaitable.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>

#include "output_queue.hpp"
#include "relay/running_clock.hpp"

namespace gomoku {

namespace asio = boost::asio;

/// Makes an operation return its error rather than throw it.
inline constexpr auto with_errors = asio::as_tuple(asio::use_awaitable);

/// For any deadline that a peer must meet: a freeze of ours does not count against it.
using RunningTimer = asio::basic_waitable_timer<RunningClock>;

class PeerSocket;

enum class Priority : std::uint8_t { high, low };

/// The sockets that have output. They are written to after the handler that made it, so all that
/// it had for one goes out in one write. Those of low priority take turns with other work.
class DeferredWrites {
private:
    friend class PeerSocket;

    void add(std::shared_ptr<PeerSocket> socket, Priority priority);
    void flush_high();
    void flush_some_low(const asio::any_io_executor& executor);

    ChunkCache chunks_;
    std::vector<std::shared_ptr<PeerSocket>> high_;
    std::deque<std::shared_ptr<PeerSocket>> low_;
};

/// One accepted socket: one reader, and a bounded queue for the writer.
class PeerSocket : public std::enable_shared_from_this<PeerSocket> {
public:
    PeerSocket(asio::ip::tcp::socket socket, DeferredWrites& deferred);

    asio::any_io_executor executor() { return socket_.get_executor(); }

    /// Valid until the next read. Empty once the peer is gone or the link has closed.
    asio::awaitable<std::string_view> read();

    /// For a protocol library that does its own reading, and for HTTP, which writes past the queue.
    asio::ip::tcp::socket& tcp_socket() { return socket_; }
    /// Such a library has read to the end of the input.
    void note_end() { at_end_ = true; }

    /// Unless it is set again or cleared in time, the read in progress ends as if the peer had
    /// gone.
    void set_deadline(Millis from_now);
    void clear_deadline();
    bool timed_out() const { return timed_out_; }

    /// Sends `head` and then `body`. A peer that lets too much pile up is cut off.
    void send(std::string_view head, std::string_view body, Priority priority);

    void send(std::string_view bytes) { send({}, bytes, Priority::high); }

    /// Closes once the queue has been sent. Closing over unread input would reset the
    /// connection and lose our last message, so the reader must go on to the end: see `drain`.
    void finish();
    asio::awaitable<void> drain();

private:
    friend class DeferredWrites;

    void flush();
    std::size_t write_some(boost::system::error_code& error);
    void stop_sending();
    void close();

    DeferredWrites& deferred_;
    OutputQueue queue_;
    /// By priority: it is in that list of `deferred_`.
    std::array<bool, 2> listed_{};
    /// The kernel's buffer is full, and a wait for room is under way.
    bool blocked_ = false;
    bool finishing_ = false;
    bool timed_out_ = false;
    bool at_end_ = false;
    asio::ip::tcp::socket socket_;
    std::array<char, 256> input_{};
    RunningTimer timer_;
};

}  // namespace gomoku
