#pragma once

#include "club_views.hpp"
#include "membership.hpp"

namespace gomoku {

/// Carries out the commands about a club, for someone who may give them.
class ClubCommands {
public:
    ClubCommands(const RoomServices& services, ClubRegistry& clubs, ClubRooms& rooms,
                 Membership& membership, const ClubViews& views)
        : services_(services),
          clubs_(clubs),
          rooms_(rooms),
          membership_(membership),
          views_(views) {}

    ClubReply run(const Access& access, const command::AddMembers& add);
    ClubReply run(const Access& access, const command::SetMember& change);
    ClubReply run(const Access& access, const command::Reissue& reissue);
    ClubReply run(const Access& access, const command::RemoveMember& remove);
    ClubReply run(const Access& access, const command::SetClub& change);
    ClubReply run(const Access& access, const command::RemoveOrganiser& remove);
    ClubReply run(const Access& access, const command::DeleteClub& erase);
    ClubReply run(const Access& access, const command::SignOut& sign_out);
    ClubReply run(const Access& access, const command::Challenge& challenge);
    ClubReply run(const Access& access, const command::CancelChallenge& cancel);

private:
    const RoomServices& services_;
    ClubRegistry& clubs_;
    ClubRooms& rooms_;
    Membership& membership_;
    const ClubViews& views_;
};

}  // namespace gomoku
