#pragma once

#include <memory>
#include <optional>
#include <string>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl/stream.hpp>

namespace gomoku::client {

using TlsStream = boost::asio::ssl::stream<boost::asio::ip::tcp::socket&>;

/// Its handshake will succeed only with a certificate for `host` that this machine trusts.
/// OpenSSL's SSL_CERT_FILE and SSL_CERT_DIR change whom that is. Null for an impossible name.
std::unique_ptr<TlsStream> verifying_stream(boost::asio::ip::tcp::socket& socket,
                                            const std::string& host);

/// After a failed handshake: what was wrong with the certificate, if that was the cause.
std::optional<std::string> certificate_fault(TlsStream& stream);

}  // namespace gomoku::client
