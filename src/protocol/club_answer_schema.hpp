#pragma once

#include "gomoku/protocol/club_answer.hpp"

#include "homework_mark_schema.hpp"
#include "typed.hpp"

#define GOMOKU_PAGED required("page", &T::page), required("pages", &T::pages)
#define GOMOKU_TOURNAMENT_SUMMARY                                                 \
    required("code", &T::code), required("title", &T::title),                     \
        tolerant(required("format", &T::format)), required("status", &T::status), \
        required("round", &T::round), required("rounds", &T::rounds),             \
        required("players", &T::players), required("created", &T::created),       \
        omissible("organiser", &T::organiser), omissible("entered", &T::entered), \
        omissible("has_board", &T::has_board)

namespace gomoku::json {

GOMOKU_JSON_FIELDS(BoardSummary, required("board", &T::board), required("members", &T::members),
                   required("names", &T::names), required("points", &T::points),
                   unless_default("forfeit", &T::forfeit), required("status", &T::status),
                   unless_empty("room", &T::room), unless_empty("game", &T::game),
                   unless_default("real_board", &T::real_board), omissible("present", &T::present),
                   omissible("wait_left_ms", &T::wait_left));
GOMOKU_JSON_FIELDS(WallBoard, inlined(&T::summary), unless_empty("position", &T::position),
                   omissible("last", &T::last), omissible("colours", &T::colours),
                   omissible("turn", &T::turn), omissible("clocks", &T::clocks),
                   omissible("running", &T::running));
GOMOKU_JSON_FIELDS(OwnEntry, required("member", &T::member), required("name", &T::name),
                   tolerant(omissible("status", &T::status)), required("points", &T::points),
                   required("place", &T::place), omissible("board", &T::board));
GOMOKU_JSON_FIELDS(CrossTableCell, required("opponent", &T::opponent),
                   required("points", &T::points), unless_default("opens", &T::opens),
                   unless_default("forfeit", &T::forfeit), required("board", &T::board),
                   unless_empty("game", &T::game));
GOMOKU_JSON_FIELDS(StandingsRow, required("number", &T::number), required("place", &T::place),
                   required("member", &T::member), required("name", &T::name),
                   tolerant(required("status", &T::status)), required("points", &T::points),
                   required("buchholz", &T::buchholz), required("berger", &T::berger),
                   required("wins", &T::wins), required("rounds", &T::rounds));
GOMOKU_JSON_FIELDS(TournamentSummary, GOMOKU_TOURNAMENT_SUMMARY);
GOMOKU_JSON_FIELDS(MemberSummary, required("member", &T::member), required("name", &T::name),
                   required("rating", &T::rating), unless_default("provisional", &T::provisional),
                   required("games", &T::games), unless_default("online", &T::online),
                   unless_empty("room", &T::room), unless_default("linked", &T::linked),
                   unless_default("bot", &T::bot), unless_default("silenced", &T::silenced),
                   unless_empty("card", &T::card));
GOMOKU_JSON_FIELDS(MemberGame, required("opponent", &T::opponent), required("name", &T::name),
                   required("points", &T::points), unless_default("opens", &T::opens),
                   required("finished", &T::finished), required("rating", &T::rating),
                   unless_empty("game", &T::game), unless_empty("tournament", &T::tournament),
                   unless_empty("title", &T::title));
GOMOKU_JSON_FIELDS(RatingPoint, required("at", &T::at), required("rating", &T::rating));
GOMOKU_JSON_FIELDS(ChallengeSummary, inlined(&T::summary), required("from", &T::from),
                   required("settings", &T::settings));
GOMOKU_JSON_FIELDS(OrganiserSummary, required("organiser", &T::organiser),
                   required("name", &T::name), unless_default("you", &T::you));
GOMOKU_JSON_FIELDS(ClubSummary, required("code", &T::code), required("title", &T::title),
                   omissible("organiser", &T::organiser), unless_empty("name", &T::name),
                   omissible("challenges", &T::challenges),
                   unless_default("homework", &T::homework));
GOMOKU_JSON_FIELDS(ClubChatLine, required("at", &T::at), required("member", &T::member),
                   required("name", &T::name), required("text", &T::text),
                   required("names", &T::names));
GOMOKU_JSON_FIELDS(AssignmentSummary, required("assignment", &T::assignment),
                   required("title", &T::title), unless_empty("due", &T::due),
                   required("created", &T::created), required("puzzles", &T::puzzles),
                   unless_default("solved", &T::solved), unless_default("left", &T::left),
                   unless_default("finished", &T::finished));
GOMOKU_JSON_FIELDS(HomeworkResultsRow, required("member", &T::member), required("name", &T::name),
                   required("marks", &T::marks));
GOMOKU_JSON_FIELDS(PuzzleTotals, required("tried", &T::tried), required("solved", &T::solved),
                   required("at_once", &T::at_once), unless_default("hard", &T::hard));

GOMOKU_JSON_TYPE(answer::Tournament, "tournament", GOMOKU_TOURNAMENT_SUMMARY,
                 required("club", &T::club), unless_empty("club_title", &T::club_title),
                 omissible("standalone", &T::standalone), required("settings", &T::settings),
                 omissible("wait_s", &T::wait_s), omissible("automatic", &T::automatic),
                 omissible("pause_s", &T::pause_s), omissible("closed", &T::closed),
                 omissible("published", &T::published), omissible("ended", &T::ended),
                 omissible("unfinished", &T::unfinished), omissible("draft", &T::draft),
                 omissible("next_round_in_ms", &T::next_round_in), omissible("you", &T::you),
                 unless_empty("page_url", &T::page_url));
GOMOKU_JSON_TYPE(answer::Standings, "standings", required("tournament", &T::tournament),
                 required("round", &T::round), GOMOKU_PAGED, tolerant(required("rows", &T::rows)));
GOMOKU_JSON_TYPE(answer::Pairings, "pairings", required("tournament", &T::tournament),
                 required("round", &T::round), omissible("draft", &T::draft), GOMOKU_PAGED,
                 tolerant(required("boards", &T::boards)));
GOMOKU_JSON_TYPE(answer::Wall, "wall", required("tournament", &T::tournament),
                 required("round", &T::round), required("count", &T::count),
                 tolerant(required("boards", &T::boards)));
GOMOKU_JSON_TYPE(answer::Club, "club", required("code", &T::code), required("title", &T::title),
                 omissible("standalone", &T::standalone), omissible("chat", &T::chat),
                 omissible("no_chat", &T::no_chat), required("members", &T::members),
                 omissible("organiser", &T::organiser), omissible("you", &T::you),
                 tolerant(required("challenges", &T::challenges)),
                 omissible("organisers", &T::organisers),
                 unless_empty("invitation", &T::invitation),
                 unless_default("homework", &T::homework), unless_empty("page_url", &T::page_url));
GOMOKU_JSON_TYPE(answer::Roster, "roster", required("club", &T::club), GOMOKU_PAGED,
                 required("members", &T::members));
GOMOKU_JSON_TYPE(answer::Cards, "cards", required("club", &T::club),
                 required("members", &T::members));
GOMOKU_JSON_TYPE(answer::Member, "member", required("club", &T::club), inlined(&T::member),
                 required("deviation", &T::deviation), required("wins", &T::wins),
                 required("draws", &T::draws), required("losses", &T::losses),
                 required("history", &T::history), GOMOKU_PAGED, required("results", &T::games));
GOMOKU_JSON_TYPE(answer::Tournaments, "tournaments", required("club", &T::club), GOMOKU_PAGED,
                 tolerant(required("tournaments", &T::tournaments)));
GOMOKU_JSON_TYPE(answer::ClubChat, "club_chat", required("club", &T::club), GOMOKU_PAGED,
                 required("lines", &T::lines));
GOMOKU_JSON_TYPE(answer::Homework, "homework", required("club", &T::club), GOMOKU_PAGED,
                 required("assignments", &T::assignments), unless_default("draft", &T::draft));
GOMOKU_JSON_TYPE(answer::HomeworkResults, "homework_results", required("club", &T::club),
                 inlined(&T::summary), GOMOKU_PAGED, required("rows", &T::rows),
                 omissible("totals", &T::totals));
GOMOKU_JSON_TYPE(answer::MyClubs, "my_clubs", required("clubs", &T::clubs),
                 tolerant(required("tournaments", &T::tournaments)),
                 unless_empty("elsewhere", &T::elsewhere));
GOMOKU_JSON_TYPE(answer::Done, "done", );
GOMOKU_JSON_TYPE(answer::FeedEnded, "feed_ended", required("what", &T::what), inlined(&T::why));

}  // namespace gomoku::json

#undef GOMOKU_PAGED
#undef GOMOKU_TOURNAMENT_SUMMARY
