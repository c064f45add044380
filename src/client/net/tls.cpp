#include "tls.hpp"

namespace gomoku::client {

namespace ssl = boost::asio::ssl;

std::unique_ptr<TlsStream> verifying_stream(boost::asio::ip::tcp::socket& socket,
                                            const std::string& host) {
    // The stream keeps its own reference to what the context holds.
    ssl::context context(ssl::context::tls_client);
    context.set_default_verify_paths();
    context.set_verify_mode(ssl::verify_peer);
    SSL_CTX_set_min_proto_version(context.native_handle(), TLS1_2_VERSION);

    auto stream = std::make_unique<TlsStream>(socket, context);
    SSL* handle = stream->native_handle();
    if (X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(handle), host.c_str()) == 1) return stream;
    if (SSL_set1_host(handle, host.c_str()) != 1 ||
        SSL_set_tlsext_host_name(handle, host.c_str()) != 1) {
        return nullptr;
    }
    return stream;
}

std::optional<std::string> certificate_fault(TlsStream& stream) {
    const long verdict = SSL_get_verify_result(stream.native_handle());
    if (verdict == X509_V_OK) return std::nullopt;
    return X509_verify_cert_error_string(verdict);
}

}  // namespace gomoku::client
