#pragma once

#include <cstdint>
#include <string>
#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>

namespace gomoku {

/// An empty host means every address. Throws `ListenError`.
boost::asio::ip::tcp::acceptor listen_on(boost::asio::io_context& io, const std::string& host,
                                         std::uint16_t port);

std::string to_string(const boost::asio::ip::tcp::endpoint& endpoint);

}  // namespace gomoku
