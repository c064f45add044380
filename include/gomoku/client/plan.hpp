#pragma once

#include <cstdint>
#include <string>

#include "gomoku/client/address.hpp"
#include "gomoku/protocol/settings.hpp"

namespace gomoku::client {

enum class Intent : std::uint8_t {
    /// On a relay elsewhere: the next player, or the named room, opened if need be.
    play,
    /// On a relay elsewhere.
    create,
    join,
    watch,
    /// On a relay of our own: every seat at this screen, on loopback only.
    share_screen,
    /// On a relay of our own, which others on the network may reach.
    host,
};

/// How to get into a room.
struct Plan {
    Intent intent = Intent::play;
    /// For a host: the address to listen on, empty for every one, and the port to try first.
    Address address;
    std::string name;
    /// May be empty, except to join or watch.
    std::string room;
    /// For a room that this plan opens.
    Settings settings;
};

}  // namespace gomoku::client
