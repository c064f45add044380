#pragma once

#include "gomoku/protocol/club_request.hpp"

#include "typed.hpp"

#define GOMOKU_IN_TOURNAMENT required("tournament", &T::tournament), unless_empty("key", &T::key)
#define GOMOKU_IN_CLUB required("club", &T::club), unless_empty("key", &T::key)
#define GOMOKU_FOLLOW unless_default("follow", &T::follow)
#define GOMOKU_PAGE unless_default("page", &T::page)

namespace gomoku::json {

GOMOKU_JSON_TYPE(command::GetTournament, "tournament", GOMOKU_IN_TOURNAMENT, GOMOKU_FOLLOW);
GOMOKU_JSON_TYPE(command::GetStandings, "standings", GOMOKU_IN_TOURNAMENT, GOMOKU_PAGE,
                 GOMOKU_FOLLOW);
GOMOKU_JSON_TYPE(command::GetPairings, "pairings", GOMOKU_IN_TOURNAMENT,
                 omissible("round", &T::round), GOMOKU_PAGE, GOMOKU_FOLLOW);
GOMOKU_JSON_TYPE(command::GetWall, "wall", GOMOKU_IN_TOURNAMENT);
GOMOKU_JSON_TYPE(command::GetClub, "club", GOMOKU_IN_CLUB, GOMOKU_FOLLOW);
GOMOKU_JSON_TYPE(command::GetRoster, "roster", GOMOKU_IN_CLUB, GOMOKU_PAGE, GOMOKU_FOLLOW);
GOMOKU_JSON_TYPE(command::GetMember, "member", GOMOKU_IN_CLUB, required("member", &T::member),
                 GOMOKU_PAGE, GOMOKU_FOLLOW);
GOMOKU_JSON_TYPE(command::GetTournaments, "tournaments", GOMOKU_IN_CLUB, GOMOKU_PAGE,
                 GOMOKU_FOLLOW);
GOMOKU_JSON_TYPE(command::GetClubChat, "club_chat", GOMOKU_IN_CLUB, GOMOKU_PAGE, GOMOKU_FOLLOW);
GOMOKU_JSON_TYPE(command::GetHomework, "homework", GOMOKU_IN_CLUB, GOMOKU_PAGE, GOMOKU_FOLLOW);
GOMOKU_JSON_TYPE(command::GetHomeworkResults, "homework_results", GOMOKU_IN_CLUB,
                 required("assignment", &T::assignment), GOMOKU_PAGE, GOMOKU_FOLLOW);

GOMOKU_JSON_TYPE(command::Enter, "enter", GOMOKU_IN_TOURNAMENT, omissible("name", &T::name),
                 unless_default("bot", &T::bot));
GOMOKU_JSON_TYPE(command::Withdraw, "withdraw", GOMOKU_IN_TOURNAMENT);
GOMOKU_JSON_TYPE(command::SetEntry, "set_entry", GOMOKU_IN_TOURNAMENT,
                 required("members", &T::members), required("status", &T::status));
GOMOKU_JSON_TYPE(command::DraftRound, "draft_round", GOMOKU_IN_TOURNAMENT,
                 unless_default("discard", &T::discard));
GOMOKU_JSON_TYPE(command::SwapPlayers, "swap", GOMOKU_IN_TOURNAMENT,
                 required("members", &T::members));
GOMOKU_JSON_TYPE(command::NextRound, "next_round", GOMOKU_IN_TOURNAMENT,
                 omissible("round", &T::round));
GOMOKU_JSON_TYPE(command::SetResult, "set_result", GOMOKU_IN_TOURNAMENT,
                 required("round", &T::round), required("board", &T::board),
                 required("points", &T::points), unless_default("forfeit", &T::forfeit));
GOMOKU_JSON_TYPE(command::SetTournament, "set_tournament", GOMOKU_IN_TOURNAMENT,
                 omissible("title", &T::title), omissible("rounds", &T::rounds),
                 omissible("wait_s", &T::wait_s), omissible("automatic", &T::automatic),
                 omissible("pause_s", &T::pause_s), omissible("closed", &T::closed),
                 omissible("published", &T::published), omissible("ended", &T::ended));
GOMOKU_JSON_TYPE(command::DeleteTournament, "delete_tournament", GOMOKU_IN_TOURNAMENT);

GOMOKU_JSON_TYPE(command::AddMembers, "add_members", GOMOKU_IN_CLUB, required("names", &T::names),
                 unless_empty("attempt", &T::attempt));
GOMOKU_JSON_TYPE(command::SetMember, "set_member", GOMOKU_IN_CLUB, required("member", &T::member),
                 omissible("name", &T::name), omissible("silenced", &T::silenced));
GOMOKU_JSON_TYPE(command::Reissue, "reissue", GOMOKU_IN_CLUB, required("member", &T::member));
GOMOKU_JSON_TYPE(command::RemoveMember, "remove_member", GOMOKU_IN_CLUB,
                 required("member", &T::member));
GOMOKU_JSON_TYPE(command::SetClub, "set_club", GOMOKU_IN_CLUB, omissible("title", &T::title),
                 omissible("chat", &T::chat));
GOMOKU_JSON_TYPE(command::RemoveOrganiser, "remove_organiser", GOMOKU_IN_CLUB,
                 required("organiser", &T::organiser));
GOMOKU_JSON_TYPE(command::DeleteClub, "delete_club", GOMOKU_IN_CLUB);
GOMOKU_JSON_TYPE(command::SignOut, "sign_out", GOMOKU_IN_CLUB);
GOMOKU_JSON_TYPE(command::Challenge, "challenge", GOMOKU_IN_CLUB, required("member", &T::member),
                 omissible("settings", &T::settings));
GOMOKU_JSON_TYPE(command::CancelChallenge, "cancel_challenge", GOMOKU_IN_CLUB,
                 required("room", &T::room));

GOMOKU_JSON_TYPE(command::SetHomework, "set_homework", GOMOKU_IN_CLUB,
                 unless_default("assignment", &T::assignment), required("title", &T::title),
                 unless_empty("due", &T::due), unless_empty("attempt", &T::attempt));
GOMOKU_JSON_TYPE(command::DropPuzzles, "drop_puzzles", GOMOKU_IN_CLUB,
                 required("puzzles", &T::puzzles));
GOMOKU_JSON_TYPE(command::DeleteHomework, "delete_homework", GOMOKU_IN_CLUB,
                 required("assignment", &T::assignment));

GOMOKU_JSON_TYPE(command::NewTournament, "new_tournament", required("key", &T::key),
                 required("title", &T::title), omissible("format", &T::format),
                 omissible("rounds", &T::rounds), omissible("settings", &T::settings),
                 unless_empty("club", &T::club), omissible("wait_s", &T::wait_s),
                 omissible("automatic", &T::automatic), omissible("pause_s", &T::pause_s),
                 unless_empty("password", &T::password), unless_empty("attempt", &T::attempt));
GOMOKU_JSON_TYPE(command::NewClub, "new_club", required("key", &T::key),
                 required("title", &T::title), omissible("name", &T::name),
                 unless_empty("password", &T::password), unless_empty("attempt", &T::attempt));
GOMOKU_JSON_TYPE(command::UseCard, "use_card", required("key", &T::key), required("card", &T::card),
                 omissible("name", &T::name), unless_default("peek", &T::peek));
GOMOKU_JSON_TYPE(command::MyClubs, "my_clubs", required("key", &T::key),
                 omissible("room", &T::room));
GOMOKU_JSON_TYPE(command::StopFollowing, "stop_following", unless_empty("what", &T::what));

}  // namespace gomoku::json

#undef GOMOKU_IN_TOURNAMENT
#undef GOMOKU_IN_CLUB
#undef GOMOKU_FOLLOW
#undef GOMOKU_PAGE
