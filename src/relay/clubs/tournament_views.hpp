#pragma once

#include "rounds.hpp"
#include "wall_progress.hpp"

namespace gomoku {

/// Answers the queries about a tournament, for someone who may ask them.
class TournamentViews {
public:
    TournamentViews(const RoomServices& services, const ClubRooms& rooms, const Rounds& rounds)
        : services_(services), rooms_(rooms), rounds_(rounds) {}

    answer::Tournament tournament(const Access& access) const;
    static answer::Standings standings(const Access& access, int page);
    ClubReply pairings(const Access& access, const command::GetPairings& query) const;
    /// Some of the boards that differ from what `progress` has.
    answer::Wall wall(const Access& access, WallProgress& progress) const;

    static TournamentSummary summary(const Access& access);
    BoardSummary board(const Club& club, const Pairing& pairing, int number) const;

private:
    WallBoard wall_board(const Club& club, const Pairing& pairing, int number) const;
    std::size_t wall_hash(const Club& club, const Pairing& pairing) const;

    const RoomServices& services_;
    const ClubRooms& rooms_;
    const Rounds& rounds_;
};

}  // namespace gomoku
