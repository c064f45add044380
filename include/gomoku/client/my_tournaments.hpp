#pragma once

#include <optional>
#include <utility>

#include "gomoku/client/player_keys.hpp"
#include "gomoku/client/relay_query.hpp"

namespace gomoku::client {

/// A player's tournaments and clubs on one relay, kept fresh.
class MyTournaments {
public:
    MyTournaments(Network& network, PlayerKey player, Millis refresh_period)
        : network_(&network), player_(std::move(player)), refresh_period_(refresh_period) {}

    const PlayerKey& player() const { return player_; }
    /// Unset until the first answer. Tournaments that are not over come first.
    const std::optional<answer::MyClubs>& list() const { return list_; }
    /// Why the latest refresh failed, if it did.
    const std::optional<Problem>& problem() const { return problem_; }

    /// Asks when a refresh is due. Returns whether one has just ended.
    bool poll(Instant now);

private:
    Network* network_;
    PlayerKey player_;
    Millis refresh_period_;
    Instant refresh_at_;
    std::optional<RelayQuery> query_;
    std::optional<answer::MyClubs> list_;
    std::optional<Problem> problem_;
};

}  // namespace gomoku::client
