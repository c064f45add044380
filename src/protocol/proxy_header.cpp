#include "gomoku/protocol/proxy_header.hpp"

#include <algorithm>
#include <string>

#include <arpa/inet.h>

namespace gomoku {
namespace {

using Fit = ProxyHeader::Fit;
using namespace std::string_view_literals;

constexpr std::string_view text_signature = "PROXY ";
constexpr std::string_view binary_signature = "\r\n\r\n\0\r\nQUIT\n"sv;
constexpr std::size_t longest_text = 107;
constexpr std::size_t longest_binary = 1024;

bool may_start_with(std::string_view bytes, std::string_view signature) {
    return signature.starts_with(bytes.substr(0, signature.size()));
}

/// `PROXY TCP4 client server client-port server-port`
ProxyHeader read_text(std::string_view bytes) {
    const std::size_t end = bytes.substr(0, longest_text).find("\r\n");
    if (end == std::string_view::npos) return {bytes.size() < longest_text ? Fit::so_far : Fit::no};
    const std::string_view line = bytes.substr(0, end).substr(text_signature.size());
    if (line.starts_with("UNKNOWN")) return {Fit::whole, end + 2};
    if (!line.starts_with("TCP4 ") && !line.starts_with("TCP6 ")) return {};

    std::string client(line.substr(5, line.find(' ', 5) - 5));
    if (line.starts_with("TCP4")) client.insert(0, "::ffff:");
    IpAddress address{};
    if (inet_pton(AF_INET6, client.c_str(), address.data()) != 1) return {};
    return {Fit::whole, end + 2, address};
}

/// The signature, a command, a family, a length in two bytes, and then the client's address.
ProxyHeader read_binary(std::string_view bytes) {
    constexpr std::size_t fixed = 16;
    if (bytes.size() < fixed) return {Fit::so_far};
    const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(bytes[at]); };
    const std::size_t length = fixed + byte(14) * std::size_t{256} + byte(15);
    const bool proxied = byte(12) == 0x21;
    if ((!proxied && byte(12) != 0x20) || length > longest_binary) return {};
    if (bytes.size() < length) return {Fit::so_far};

    const std::size_t size = byte(13) == 0x11 ? 4 : byte(13) == 0x21 ? 16 : 0;
    if (!proxied || size == 0) return {Fit::whole, length};
    if (length < fixed + size) return {};
    IpAddress address{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF};
    std::ranges::copy(bytes.substr(fixed, size), address.end() - size);
    return {Fit::whole, length, address};
}

}  // namespace

ProxyHeader read_proxy_header(std::string_view bytes) {
    if (may_start_with(bytes, text_signature)) return read_text(bytes);
    if (may_start_with(bytes, binary_signature)) return read_binary(bytes);
    return {};
}

}  // namespace gomoku
