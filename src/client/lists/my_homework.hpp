#pragma once

#include <list>
#include <optional>
#include <string>
#include <vector>

#include "gomoku/client/my_tournaments.hpp"

namespace gomoku::client {

struct OwnAssignment {
    PlayerKey player;
    std::string club;
    std::string club_title;
    AssignmentSummary summary;
};

/// The assignments of all the clubs that we are a member of on these relays, kept fresh.
class MyHomework {
public:
    MyHomework(Network& network, const std::vector<PlayerKey>& players);

    /// Returns whether anything may have changed.
    bool poll(Instant now);

    /// Those with something left to do come first, and then the newest.
    std::vector<OwnAssignment> assignments() const;
    bool is_loading() const;
    /// Why some may be missing, or out of date.
    std::optional<Problem> problem() const;

private:
    struct ClubLookup {
        PlayerKey player;
        ClubSummary club;
        RelayQuery query;
        std::vector<OwnAssignment> found;
    };

    RelayQuery query_for(const PlayerKey& player, const std::string& club, int page) const;
    void look_up(const MyTournaments& relay);
    /// Returns whether it has every page, or has failed.
    bool advance(ClubLookup& lookup);

    Network* network_;
    std::vector<MyTournaments> relays_;
    std::list<ClubLookup> lookups_;
    std::vector<OwnAssignment> known_;
};

}  // namespace gomoku::client
