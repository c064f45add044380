#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gomoku/protocol/limits.hpp"

namespace gomoku::client {

struct Address {
    std::string host;
    std::uint16_t port = default_port;
    bool tls = false;

    friend bool operator==(const Address&, const Address&) = default;
};

/// Reads `host`, `host:port`, `[::1]:port` or a bare IPv6 address, as people type them, each with
/// or without `tls://` before it. What the text leaves out comes from `defaults`.
std::optional<Address> parse_address(std::string_view typed, const Address& defaults = {});

/// What `parse_address` reads. The default port is left out.
std::string to_string(const Address& address);

struct Destination {
    Address address;
    /// Only a link can say these.
    std::string room;
    bool watch = false;
    /// A finished game's id.
    std::string game;
    /// A player's secret, from a device link.
    std::string key;
    /// A tournament's code, and a member's card or an organiser's invitation.
    std::string tournament;
    std::string card;

    friend bool operator==(const Destination&, const Destination&) = default;
};

/// Reads an address as above, or a link to a relay's page.
std::optional<Destination> parse_destination(std::string_view typed, const Address& defaults = {});

/// Where a browser finds the relay at this address.
std::string page_url(const Address& address);

/// The same, given a state's `page`. Nothing if the relay serves none.
std::optional<std::string> served_page(const Address& address, const std::string& page);

/// What may be shown or stored of a typed host: a link's fragment may hold a key.
std::string without_fragment(std::string_view typed);

/// Where others on the local network reach this machine, likeliest first.
std::vector<Address> own_addresses(std::uint16_t port);

}  // namespace gomoku::client
