#pragma once

#include <memory>
#include <string>

#include "gomoku/client/tournament_client.hpp"

namespace gomoku::client::window {

/// What a room's screen knows of the tournament that opened it. Empty for any other room.
struct TournamentBoard {
    std::shared_ptr<const TournamentClient> client;
    /// Its round and number.
    std::string heading;

    explicit operator bool() const { return client != nullptr; }
};

}  // namespace gomoku::client::window
