#include "gomoku/client/address.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <memory>

#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>

#include "gomoku/core/text.hpp"
#include "gomoku/protocol/invitation.hpp"
#include "gomoku/protocol/room_code.hpp"

namespace gomoku::client {

namespace {

constexpr std::string_view tls_prefix = "tls://";
constexpr std::uint16_t http_port = 80;
constexpr std::uint16_t https_port = 443;

std::string host_and_port(const Address& address) {
    const bool ipv6 = address.host.find(':') != std::string::npos;
    return (ipv6 ? "[" + address.host + "]" : address.host) + ":" + std::to_string(address.port);
}

/// A link that is copied out of a sentence may bring its punctuation along.
std::string club_code_in(const std::string& query, std::string_view name) {
    std::string code = query_parameter(query, name).value_or("");
    const auto is_foreign = [](char c) {
        return (c < '0' || c > '9') && (c < 'A' || c > 'Z') && (c < 'a' || c > 'z');
    };
    while (!code.empty() && is_foreign(code.back())) code.pop_back();
    return canonical_club_code(code).value_or("");
}

}  // namespace

std::optional<Address> parse_address(std::string_view typed, const Address& defaults) {
    const std::string text = as_typed(typed);
    std::string_view host = text;
    const bool prefixed = lower_case(text).starts_with(tls_prefix);
    if (prefixed) host.remove_prefix(tls_prefix.size());
    std::uint16_t port = prefixed && defaults.port == default_port && !defaults.tls
                             ? default_tls_port
                             : defaults.port;
    // A bare IPv6 address has several colons, and no port.
    const std::size_t colon = host.rfind(':');
    if (colon != std::string_view::npos && colon > 0 &&
        (host.find(':') == colon || host[colon - 1] == ']')) {
        const char* end = host.data() + host.size();
        const auto read = std::from_chars(host.data() + colon + 1, end, port);
        if (read.ec != std::errc{} || read.ptr != end || port == 0) return std::nullopt;
        host = host.substr(0, colon);
    }
    if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
    if (host.empty() || host.find_first_of(" /[]#") != std::string_view::npos) return std::nullopt;
    return Address{std::string(host), port, prefixed || defaults.tls};
}

std::string to_string(const Address& address) {
    const std::string prefix(address.tls ? tls_prefix : "");
    if (address.port == (address.tls ? default_tls_port : default_port))
        return prefix + address.host;
    return prefix + host_and_port(address);
}

std::optional<Destination> parse_destination(std::string_view typed, const Address& defaults) {
    const std::string text = as_typed(typed);
    const bool tls = lower_case(text).starts_with("https://");
    if (!tls && !lower_case(text).starts_with("http://")) {
        const auto address = parse_address(text, defaults);
        return address ? std::optional(Destination{*address}) : std::nullopt;
    }
    const std::string link = text.substr(text.find("://") + 3);
    const auto address = parse_address(link.substr(0, link.find_first_of("/?#")),
                                       {{}, tls ? https_port : http_port, tls});
    if (!address) return std::nullopt;
    const std::string fragment = link.substr(std::min(link.find('#'), link.size() - 1) + 1);
    return Destination{*address,
                       invited_room(link).value_or(""),
                       query_parameter(link, "watch").has_value(),
                       query_parameter(link, "game").value_or(""),
                       key_in_link(link).value_or(""),
                       club_code_in(link, "tournament"),
                       club_code_in("?" + fragment, "card")};
}

std::string page_url(const Address& address) {
    return (address.tls ? "https://" : "http://") + host_and_port(address) + "/";
}

std::optional<std::string> served_page(const Address& address, const std::string& page) {
    return canonical_page_url(page == page_is_here ? page_url(address) : page);
}

std::string without_fragment(std::string_view typed) {
    const std::string text = as_typed(typed);
    return text.substr(0, text.find('#'));
}

std::vector<Address> own_addresses(std::uint16_t port) {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) return {};
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);

    std::vector<Address> addresses;
    for (const ifaddrs* entry = first; entry; entry = entry->ifa_next) {
        const bool usable = (entry->ifa_flags & IFF_RUNNING) && !(entry->ifa_flags & IFF_LOOPBACK);
        std::array<char, NI_MAXHOST> host{};
        if (usable && entry->ifa_addr &&
            getnameinfo(entry->ifa_addr, sizeof(sockaddr_in6), host.data(), host.size(), nullptr, 0,
                        NI_NUMERICHOST) == 0) {
            addresses.push_back({host.data(), port});
        }
    }
    // A link-local address means nothing without this machine's interface name.
    std::erase_if(addresses, [](const Address& each) { return each.host.starts_with("fe80:"); });
    std::ranges::sort(addresses, {}, [](const Address& each) {
        const bool ipv6 = each.host.find(':') != std::string::npos;
        return ipv6 ? 2 : each.host.starts_with("192.168.") ? 0 : 1;
    });
    return addresses;
}

}  // namespace gomoku::client
