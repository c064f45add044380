#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace gomoku {

/// IPv6, with IPv4 mapped into it.
using IpAddress = std::array<unsigned char, 16>;

/// What a proxy says before the client's own bytes: HAProxy's PROXY protocol, version 1 or 2.
struct ProxyHeader {
    enum class Fit : std::uint8_t { no, so_far, whole };

    Fit fit = Fit::no;
    std::size_t length = 0;
    /// Unset for a connection of the proxy's own, such as a health check.
    std::optional<IpAddress> client;
};

/// Reads the header at the start of `bytes`. One longer than 1,024 bytes does not fit.
ProxyHeader read_proxy_header(std::string_view bytes);

}  // namespace gomoku
