#pragma once

#include <string>
#include <variant>

#include "membership.hpp"

namespace gomoku {

/// The requests by which a player first comes to a club: opening one, and using a card. Each gives
/// what they then have access to.
class ClubAdmission {
public:
    using Result = std::variant<Access, Refusal>;

    ClubAdmission(const RoomServices& services, ClubRegistry& clubs, Membership& membership)
        : services_(services), clubs_(clubs), membership_(membership) {}

    Result run(const command::NewTournament& wanted, Origin* origin);
    Result run(const command::NewClub& wanted, Origin* origin);
    Result run(const command::UseCard& use, Origin* origin);
    ClubReply peek(const command::UseCard& use, Origin* origin) const;

    /// Keeps an address from searching for tournaments that are not its own.
    Outcome guard_code(const std::string& tournament, const std::string& player,
                       Origin* origin) const;

private:
    struct CardHolder {
        const Club* club = nullptr;
        /// Null for an invitation.
        const Member* member = nullptr;
    };

    std::variant<CardHolder, Refusal> look_up(const command::UseCard& use, Origin* origin) const;
    Outcome check_password(const std::string& password, const std::string& player,
                           Origin* origin) const;
    Outcome count_new(Origin* origin) const;
    /// The same for the same attempt, whether or not it is in use by then.
    std::string code_for(const std::string& key, const std::string& attempt,
                         std::size_t length) const;
    const Club& create(ClubHead head, const std::string& player, const std::string& name);
    Result accept_invitation(const Club& club, const std::string& player, const std::string& name);

    const RoomServices& services_;
    ClubRegistry& clubs_;
    Membership& membership_;
};

}  // namespace gomoku
