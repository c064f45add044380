#pragma once

// What the relay says about tournaments and clubs. Rounds and boards count from 1, pages from 0.

#include <chrono>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "gomoku/protocol/club_request.hpp"
#include "gomoku/protocol/homework_mark.hpp"
#include "gomoku/protocol/message.hpp"

namespace gomoku {

/// One game of a round, or a bye. Lists are by seat, and seat 0 opens.
struct BoardSummary {
    int board = 0;
    std::vector<MemberId> members;
    /// Empty for a member who has been removed.
    std::vector<std::string> names;
    /// Unset until it is decided.
    std::optional<std::vector<double>> points;
    bool forfeit = false;
    Status status = Status::waiting;
    /// While it is open.
    std::string room;
    /// Once it is archived.
    std::string game;
    /// A player has no device, so nobody forfeits, and the result may have to be entered by hand.
    bool real_board = false;
    /// Before the game: who is at the board, and how long the others have.
    std::vector<bool> present;
    std::optional<Millis> wait_left;
};

struct WallBoard {
    BoardSummary summary;
    /// As `board` in `GameSummary`. Empty before the first stone.
    std::string position;
    std::optional<Point> last;
    std::vector<std::optional<Colour>> colours;
    std::optional<Seat> turn;
    /// As they stood when this was sent, and whose is running.
    std::vector<Millis> clocks;
    std::optional<Seat> running;
};

/// The asker's own part in a tournament.
struct OwnEntry {
    MemberId member = 0;
    std::string name;
    /// Unset for a member of the club who has not entered.
    std::optional<EntryStatus> status;
    double points = 0;
    int place = 0;
    /// In the latest round.
    std::optional<BoardSummary> board;
};

/// One player's round, in the cross-table.
struct CrossTableCell {
    /// The opponent's `number`; 0 for a bye.
    int opponent = 0;
    /// Unset during play.
    std::optional<double> points;
    bool opens = false;
    bool forfeit = false;
    int board = 0;
    std::string game;
};

struct StandingsRow {
    /// Its line in the table. Players who are tied share a `place`.
    int number = 0;
    int place = 0;
    MemberId member = 0;
    std::string name;
    EntryStatus status = EntryStatus::playing;
    double points = 0;
    double buchholz = 0;
    double berger = 0;
    int wins = 0;
    /// By round; unset where the player was not paired.
    std::vector<std::optional<CrossTableCell>> rounds;
};

struct TournamentSummary {
    std::string code;
    std::string title;
    TournamentFormat format = TournamentFormat::swiss;
    Status status = Status::waiting;
    /// The latest that has begun; 0 before the first.
    int round = 0;
    int rounds = 0;
    /// Those who have not withdrawn.
    int players = 0;
    std::chrono::sys_seconds created;
    /// These three are about the asker.
    bool organiser = false;
    bool entered = false;
    bool has_board = false;
};

struct MemberSummary {
    MemberId member = 0;
    std::string name;
    int rating = 0;
    /// Too few recent games for the rating to mean much.
    bool provisional = false;
    int games = 0;
    bool online = false;
    /// Where they are playing.
    std::string room;
    /// Some device has used the card.
    bool linked = false;
    bool bot = false;
    /// For organisers, and the member.
    bool silenced = false;
    /// For organisers.
    std::string card;
};

/// A member's rated game.
struct MemberGame {
    MemberId opponent = 0;
    std::string name;
    double points = 0;
    bool opens = false;
    std::chrono::sys_seconds finished;
    /// After it.
    int rating = 0;
    /// Empty for a game on a real board.
    std::string game;
    /// Both empty for a challenge.
    std::string tournament;
    std::string title;
};

struct RatingPoint {
    std::chrono::sys_seconds at;
    int rating = 0;
};

struct ChallengeSummary {
    BoardSummary summary;
    MemberId from = 0;
    Settings settings;
};

struct OrganiserSummary {
    int organiser = 0;
    std::string name;
    bool you = false;
};

struct ClubSummary {
    std::string code;
    std::string title;
    bool organiser = false;
    /// The asker's, if they are a member.
    std::string name;
    /// Those that wait for the asker.
    int challenges = 0;
    /// The puzzles that the asker has left to do.
    int homework = 0;
};

struct ClubChatLine {
    std::chrono::sys_seconds at;
    /// 0 for an organiser who is no member.
    MemberId member = 0;
    std::string name;
    std::string text;
    /// The players of the game that it was said in.
    std::vector<std::string> names;
};

struct AssignmentSummary {
    int assignment = 0;
    std::string title;
    /// Such as `2027-01-31`, or empty.
    std::string due;
    std::chrono::sys_seconds created;
    int puzzles = 0;
    /// For a member: their own.
    int solved = 0;
    int left = 0;
    /// For organisers: the members who have none left.
    int finished = 0;
};

struct HomeworkResultsRow {
    MemberId member = 0;
    std::string name;
    /// By puzzle, up to the last that they have tried.
    std::vector<HomeworkMark> marks;
};

/// Numbers of members, for one puzzle.
struct PuzzleTotals {
    int tried = 0;
    int solved = 0;
    /// At the first try, and without a hint.
    int at_once = 0;
    /// Fewer than half of those who tried solved it at once.
    bool hard = false;
};

/// Which part of a list an answer holds.
struct Paged {
    int page = 0;
    int pages = 1;
};

namespace answer {

struct Tournament : TournamentSummary {
    /// Its own code, if it stands alone.
    std::string club;
    std::string club_title;
    bool standalone = false;
    Settings settings;
    int wait_s = 0;
    bool automatic = false;
    int pause_s = 0;
    bool closed = false;
    bool published = false;
    bool ended = false;
    /// Boards of the latest round that have no result.
    int unfinished = 0;
    /// The next round is paired, and waits for an organiser.
    bool draft = false;
    std::optional<Millis> next_round_in;
    std::optional<OwnEntry> you;
    /// As in `Snapshot`.
    std::string page_url;
};

struct Standings : Paged {
    std::string tournament;
    int round = 0;
    std::vector<StandingsRow> rows;
};

struct Pairings : Paged {
    std::string tournament;
    int round = 0;
    bool draft = false;
    std::vector<BoardSummary> boards;
};

/// Some of the latest round's boards: at first all in turn, and then those that change.
struct Wall {
    std::string tournament;
    int round = 0;
    /// How many the round has. Byes are left out.
    int count = 0;
    std::vector<WallBoard> boards;
};

struct Club {
    std::string code;
    std::string title;
    /// It is only the players of the tournament with the same code.
    bool standalone = false;
    bool chat = false;
    /// The relay's host has turned chat off.
    bool no_chat = false;
    int members = 0;
    bool organiser = false;
    std::optional<MemberSummary> you;
    /// The asker's, until they are decided.
    std::vector<ChallengeSummary> challenges;
    /// These two are for organisers. The invitation is a card that makes one more.
    std::vector<OrganiserSummary> organisers;
    std::string invitation;
    std::string page_url;
    /// As in `ClubSummary`.
    int homework = 0;
};

struct Roster : Paged {
    std::string club;
    std::vector<MemberSummary> members;
};

/// Those that a command has just made.
struct Cards {
    std::string club;
    std::vector<MemberSummary> members;
};

struct Member : Paged {
    std::string club;
    MemberSummary member;
    int deviation = 0;
    int wins = 0;
    int draws = 0;
    int losses = 0;
    /// Oldest first, and thinned out if there are many.
    std::vector<RatingPoint> history;
    /// Newest first.
    std::vector<MemberGame> games;
};

struct Tournaments : Paged {
    std::string club;
    /// Newest first.
    std::vector<TournamentSummary> tournaments;
};

struct ClubChat : Paged {
    std::string club;
    /// Newest first.
    std::vector<ClubChatLine> lines;
};

struct Homework : Paged {
    std::string club;
    /// Newest first.
    std::vector<AssignmentSummary> assignments;
    /// For organisers: how many puzzles the draft has.
    int draft = 0;
};

struct HomeworkResults : Paged {
    std::string club;
    AssignmentSummary summary;
    std::vector<HomeworkResultsRow> rows;
    /// By puzzle, on the first page only.
    std::vector<PuzzleTotals> totals;
};

struct MyClubs {
    std::vector<ClubSummary> clubs;
    /// Those that stand alone, and the clubs' that are not over. Newest first.
    std::vector<TournamentSummary> tournaments;
    std::string elsewhere;
};

/// For a command that leaves nothing to show.
struct Done {};

/// A followed query would now be refused.
struct FeedEnded {
    /// Its type.
    std::string what;
    Refusal why;
};

}  // namespace answer

using ClubAnswer =
    std::variant<answer::Tournament, answer::Standings, answer::Pairings, answer::Wall,
                 answer::Club, answer::Roster, answer::Cards, answer::Member, answer::Tournaments,
                 answer::ClubChat, answer::Homework, answer::HomeworkResults, answer::MyClubs,
                 answer::Done, answer::FeedEnded>;

}  // namespace gomoku
