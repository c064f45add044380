#pragma once

#include <memory>
#include <utility>
#include <vector>

#include <boost/asio/awaitable.hpp>
#include <boost/asio/ip/tcp.hpp>

namespace gomoku::client {

/// Connects once, to whichever of a name's addresses answers first, as RFC 8305 (Happy Eyeballs)
/// has it: the families take turns, and each attempt has a head start on the next.
class Connector {
public:
    using Endpoints = std::vector<boost::asio::ip::tcp::endpoint>;

    /// The winner replaces `socket`, whose executor must be the caller's.
    explicit Connector(boost::asio::ip::tcp::socket& socket);

    /// `endpoints` are in order of preference.
    boost::asio::awaitable<boost::system::error_code> connect(const Endpoints& endpoints);
    void cancel();

private:
    struct Race;

    void start_attempt(const boost::asio::ip::tcp::endpoint& endpoint);

    boost::asio::ip::tcp::socket& socket_;
    /// The attempts' handlers may outlive us.
    std::shared_ptr<Race> race_;
};

}  // namespace gomoku::client
