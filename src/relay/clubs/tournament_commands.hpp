#pragma once

#include "membership.hpp"

namespace gomoku {

/// Carries out the commands about a tournament that need no pairing, for someone who may give them.
class TournamentCommands {
public:
    TournamentCommands(ClubRegistry& clubs, ClubRooms& rooms, Membership& membership)
        : clubs_(clubs), rooms_(rooms), membership_(membership) {}

    Outcome run(const Access& access, const command::Enter& enter);
    Outcome run(const Access& access, const command::Withdraw& withdraw);
    Outcome run(const Access& access, const command::SetEntry& entry);
    Outcome run(const Access& access, const command::SwapPlayers& swap);
    Outcome run(const Access& access, const command::SetResult& result);
    Outcome run(const Access& access, const command::SetTournament& change);
    void discard_draft(const Access& access);

private:
    Outcome enter_newcomer(const Access& access, const command::Enter& enter);
    Outcome replay(const Access& access, ClubGame game);

    ClubRegistry& clubs_;
    ClubRooms& rooms_;
    Membership& membership_;
};

}  // namespace gomoku
