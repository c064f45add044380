#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <variant>

#include "gomoku/protocol/club_answer.hpp"
#include "gomoku/protocol/learning_request.hpp"
#include "gomoku/relay/origin.hpp"

#include "relay/one_of.hpp"
#include "tournament/club.hpp"

namespace gomoku {

using ClubReply = std::variant<ClubAnswer, Refusal>;

/// Each may see all that those before it may.
enum class Role : std::uint8_t { stranger, visitor, member, organiser };

/// `tournament` is null for what is about the whole club.
inline Role role_in(const Club& club, const Tournament* tournament, const std::string& player) {
    if (club.organiser_with(player)) return Role::organiser;
    if (club.member_with(player)) return Role::member;
    return tournament && (club.head().standalone || tournament->published) ? Role::visitor
                                                                           : Role::stranger;
}

/// The least that a request takes. One that is not named here is for organisers.
template <class Request>
inline constexpr Role role_needed =
    OneOf<Request, command::GetTournament, command::GetStandings, command::GetPairings,
          command::GetWall, command::Enter>
        ? Role::visitor
    : OneOf<Request, command::GetClub, command::GetRoster, command::GetMember,
            command::GetTournaments, command::Withdraw, command::SignOut, command::Challenge,
            command::CancelChallenge, command::GetHomework, command::OpenHomework,
            command::HomeworkMove, command::HomeworkHint, command::HomeworkSolution>
        ? Role::member
        : Role::organiser;

/// Who asks, and about what.
struct Access {
    const Club& club;
    /// Null for a request about the whole club.
    const Tournament* tournament = nullptr;
    std::string player;
    /// Rooms that the request opens count against it.
    std::shared_ptr<Origin> origin;

    /// Null for a visitor, and for an organiser who is no member.
    const Member* member() const { return club.member_with(player); }
    bool organises() const { return club.organiser_with(player) != nullptr; }
};

}  // namespace gomoku
