#pragma once

// What a client of version 2 may ask about tournaments and clubs.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "gomoku/protocol/settings.hpp"

namespace gomoku {

/// Counts from 1 within a club, and is never given out twice.
using MemberId = int;

enum class TournamentFormat : std::uint8_t { swiss, round_robin };

constexpr auto spellings(TournamentFormat) {
    return spelled("swiss", "round_robin");
}

/// `absent` is withdrawn for not showing up, and `bye` sits out the next round.
enum class EntryStatus : std::uint8_t { playing, withdrawn, absent, bye };

constexpr auto spellings(EntryStatus) {
    return spelled("playing", "withdrawn", "absent", "bye");
}

namespace command {

struct InTournament {
    std::string tournament;
    /// May be empty in a query.
    std::string key;
};

struct InClub {
    std::string club;
    std::string key;
};

// Queries. With `follow`, the answer comes again whenever it changes.

struct GetTournament : InTournament {
    bool follow = false;
};

struct GetStandings : InTournament {
    int page = 0;
    bool follow = false;
};

struct GetPairings : InTournament {
    /// Unset means the latest. For an organiser, the one after that is the draft.
    std::optional<int> round;
    int page = 0;
    bool follow = false;
};

/// Always follows.
struct GetWall : InTournament {};

struct GetClub : InClub {
    bool follow = false;
};

struct GetRoster : InClub {
    int page = 0;
    bool follow = false;
};

struct GetMember : InClub {
    MemberId member = 0;
    int page = 0;
    bool follow = false;
};

struct GetTournaments : InClub {
    int page = 0;
    bool follow = false;
};

struct GetClubChat : InClub {
    int page = 0;
    bool follow = false;
};

/// The club's assignments.
struct GetHomework : InClub {
    int page = 0;
    bool follow = false;
};

struct GetHomeworkResults : InClub {
    int assignment = 0;
    int page = 0;
    bool follow = false;
};

// Commands about a tournament.

struct Enter : InTournament {
    /// A club's member has one already.
    std::string name;
    bool bot = false;
};

struct Withdraw : InTournament {};

struct SetEntry : InTournament {
    std::vector<MemberId> members;
    EntryStatus status = EntryStatus::playing;
};

/// Pairs the next round without starting it.
struct DraftRound : InTournament {
    bool discard = false;
};

/// Two players of the draft change places.
struct SwapPlayers : InTournament {
    std::vector<MemberId> members;
};

struct NextRound : InTournament {
    /// The round that it is to start, which makes it safe to send again.
    std::optional<int> round;
};

struct SetResult : InTournament {
    int round = 0;
    int board = 0;
    /// Unset has the game played again.
    std::optional<std::vector<double>> points;
    bool forfeit = false;
};

/// What is unset stays as it is.
struct SetTournament : InTournament {
    std::optional<std::string> title;
    std::optional<int> rounds;
    std::optional<int> wait_s;
    std::optional<bool> automatic;
    std::optional<int> pause_s;
    std::optional<bool> closed;
    std::optional<bool> published;
    std::optional<bool> ended;
};

struct DeleteTournament : InTournament {};

// Commands about a club.

struct AddMembers : InClub {
    std::vector<std::string> names;
    /// The same text adds nobody a second time.
    std::string attempt;
};

struct SetMember : InClub {
    MemberId member = 0;
    std::optional<std::string> name;
    std::optional<bool> silenced;
};

struct Reissue : InClub {
    MemberId member = 0;
};

struct RemoveMember : InClub {
    MemberId member = 0;
};

struct SetClub : InClub {
    std::optional<std::string> title;
    std::optional<bool> chat;
};

struct RemoveOrganiser : InClub {
    int organiser = 0;
};

struct DeleteClub : InClub {};

/// The key stops being its member's.
struct SignOut : InClub {};

struct Challenge : InClub {
    MemberId member = 0;
    Settings settings;
};

/// Either player may, until the game starts.
struct CancelChallenge : InClub {
    std::string room;
};

/// Gives the draft's puzzles to the members, or changes an assignment's title and due day.
struct SetHomework : InClub {
    /// 0 for the draft.
    int assignment = 0;
    std::string title;
    /// Such as `2027-01-31`, or empty.
    std::string due;
    /// The same text sets the draft once.
    std::string attempt;
};

/// Takes puzzles out of the draft, by their ids.
struct DropPuzzles : InClub {
    std::vector<std::string> puzzles;
};

struct DeleteHomework : InClub {
    int assignment = 0;
};

// Commands that name neither.

struct NewTournament {
    std::string key;
    std::string title;
    TournamentFormat format = TournamentFormat::swiss;
    /// A round robin works out its own.
    int rounds = 5;
    Settings settings;
    /// Empty for a tournament that stands alone, and that anyone with its code may enter.
    std::string club;
    /// Until a missing player forfeits; 0 is never. Unset means three minutes, or a move's days.
    std::optional<int> wait_s;
    /// Each round after the first starts by itself, `pause_s` after the one before ends.
    bool automatic = false;
    int pause_s = 30;
    std::string password;
    /// The same text gives the same tournament.
    std::string attempt;
};

struct NewClub {
    std::string key;
    std::string title;
    /// The organiser's, for other organisers to see.
    std::string name;
    std::string password;
    std::string attempt;
};

/// Makes the key a member's, or with an invitation an organiser's.
struct UseCard {
    std::string key;
    /// Whole, or its short code.
    std::string card;
    /// A new organiser's.
    std::string name;
    /// Only asks whose card it is.
    bool peek = false;
};

struct MyClubs {
    std::string key;
    /// One character, which a proxy chooses the relay by.
    std::optional<std::string> room;
};

struct StopFollowing {
    /// The type of the queries to stop. Empty for all.
    std::string what;
};

}  // namespace command

using ClubQuery = std::variant<command::GetTournament, command::GetStandings, command::GetPairings,
                               command::GetWall, command::GetClub, command::GetRoster,
                               command::GetMember, command::GetTournaments, command::GetClubChat,
                               command::GetHomework, command::GetHomeworkResults>;

using TournamentCommand =
    std::variant<command::Enter, command::Withdraw, command::SetEntry, command::DraftRound,
                 command::SwapPlayers, command::NextRound, command::SetResult,
                 command::SetTournament, command::DeleteTournament>;

using ClubCommand =
    std::variant<command::AddMembers, command::SetMember, command::Reissue, command::RemoveMember,
                 command::SetClub, command::RemoveOrganiser, command::DeleteClub, command::SignOut,
                 command::Challenge, command::CancelChallenge>;

using HomeworkCommand =
    std::variant<command::SetHomework, command::DropPuzzles, command::DeleteHomework>;

using ClubRequest =
    std::variant<ClubQuery, TournamentCommand, ClubCommand, HomeworkCommand, command::NewTournament,
                 command::NewClub, command::UseCard, command::MyClubs, command::StopFollowing>;

/// Its "type" on the wire.
std::string_view type_name_of(const ClubQuery& query);

}  // namespace gomoku
