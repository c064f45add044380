#pragma once

#include <map>
#include <string>
#include <vector>

#include "feeds.hpp"
#include "tournament_views.hpp"

namespace gomoku {

/// Answers the queries about a club, for someone who may ask them.
class ClubViews {
public:
    ClubViews(const RoomServices& services, const ClubRegistry& clubs, const ClubRooms& rooms,
              const Feeds& feeds, const TournamentViews& tournaments)
        : services_(services),
          clubs_(clubs),
          rooms_(rooms),
          feeds_(feeds),
          tournaments_(tournaments) {}

    answer::Club club(const Access& access) const;
    answer::Roster roster(const Access& access, int page) const;
    answer::Cards cards(const Access& access, const std::vector<MemberId>& members) const;
    ClubReply member(const Access& access, MemberId id, int page) const;
    static answer::Tournaments tournaments(const Access& access, int page);
    static answer::ClubChat chat(const Access& access, int page);
    answer::MyClubs clubs_of(const std::string& player) const;

private:
    /// For each member who is at a board: its room, if the game is in play.
    using RoomsByMember = std::map<MemberId, std::string>;

    RoomsByMember rooms_by_member(const Club& club) const;
    MemberSummary summary(const Access& access, const Member& member,
                          const RoomsByMember& rooms) const;
    std::vector<ChallengeSummary> challenges_of(const Club& club, MemberId member) const;

    const RoomServices& services_;
    const ClubRegistry& clubs_;
    const ClubRooms& rooms_;
    const Feeds& feeds_;
    const TournamentViews& tournaments_;
};

}  // namespace gomoku
