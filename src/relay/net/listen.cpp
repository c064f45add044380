#include "listen.hpp"

#include <boost/asio/ip/v6_only.hpp>

#include "gomoku/core/text.hpp"
#include "gomoku/relay/relay.hpp"

namespace gomoku {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;

tcp::endpoint every_address(asio::io_context& io, std::uint16_t port) {
    boost::system::error_code no_ipv6;
    tcp::acceptor(io).open(tcp::v6(), no_ipv6);
    return {no_ipv6 ? tcp::v4() : tcp::v6(), port};
}

tcp::endpoint resolve(asio::io_context& io, std::string host, std::uint16_t port) {
    if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
    boost::system::error_code error;
    const auto found =
        tcp::resolver(io).resolve(host, std::to_string(port), tcp::resolver::passive, error);
    if (error) throw ListenError("cannot listen on '" + printable(host) + "': " + error.message());
    return found.begin()->endpoint();
}

std::string explain(const boost::system::error_code& error, const tcp::endpoint& endpoint) {
    const std::string port = "port " + std::to_string(endpoint.port());
    if (error == asio::error::address_in_use) {
        return port + " is already in use: stop the other program, or choose another with --port";
    }
    if (error == asio::error::access_denied) {
        return port + " needs privileges: choose one above 1023 with --port";
    }
    return "cannot listen on " + to_string(endpoint) + ": " + error.message();
}

}  // namespace

tcp::acceptor listen_on(asio::io_context& io, const std::string& host, std::uint16_t port) {
    const tcp::endpoint endpoint = host.empty() ? every_address(io, port) : resolve(io, host, port);
    try {
        tcp::acceptor acceptor(io, endpoint.protocol());
        acceptor.set_option(tcp::acceptor::reuse_address(true));
        if (endpoint.address().is_v6()) acceptor.set_option(asio::ip::v6_only(false));
        acceptor.bind(endpoint);
        acceptor.listen();
        return acceptor;
    } catch (const boost::system::system_error& failure) {
        throw ListenError(explain(failure.code(), endpoint));
    }
}

std::string to_string(const tcp::endpoint& endpoint) {
    const std::string address = endpoint.address().to_string();
    return (endpoint.address().is_v6() ? "[" + address + "]" : address) + ":" +
           std::to_string(endpoint.port());
}

}  // namespace gomoku
