#include "stored_club.hpp"

#include <ranges>

#include "gomoku/core/overloaded.hpp"

#include "protocol/homework_mark_schema.hpp"
#include "protocol/typed.hpp"

namespace gomoku {
namespace json {

GOMOKU_JSON_FIELDS(Organiser, required("id", &T::id), required("name", &T::name),
                   required("player", &T::player), unless_empty("invitation", &T::invitation));
GOMOKU_JSON_FIELDS(Entrant, required("member", &T::member), required("status", &T::status),
                   required("seed", &T::seed));
GOMOKU_JSON_FIELDS(BoardPlace, required("tournament", &T::tournament), required("round", &T::round),
                   required("board", &T::board));
GOMOKU_JSON_FIELDS(Pairing, required("players", &T::players), omissible("points", &T::points),
                   unless_default("forfeit", &T::forfeit), unless_empty("room", &T::room),
                   unless_empty("game", &T::game), omissible("replaced_games", &T::replaced_games),
                   unless_default("finished_ms", &T::finished),
                   unless_empty("position", &T::position), omissible("last", &T::last),
                   omissible("colours", &T::colours));
GOMOKU_JSON_FIELDS(AssignedPuzzle, required("id", &T::id), required("text", &T::text),
                   unless_empty("name", &T::name));
GOMOKU_JSON_FIELDS(PuzzleWork, inlined(&T::mark), omissible("played", &T::played),
                   omissible("refuted", &T::refuted));

GOMOKU_JSON_TYPE(ClubHead, "club", required("code", &T::code), required("title", &T::title),
                 required("standalone", &T::standalone), required("chat", &T::chat),
                 required("organisers", &T::organisers), required("invitation", &T::invitation),
                 required("last_member", &T::last_member),
                 required("last_organiser", &T::last_organiser), omissible("removed", &T::removed),
                 required("created_ms", &T::created));
GOMOKU_JSON_TYPE(Member, "member", required("id", &T::id), required("name", &T::name),
                 required("card", &T::card), omissible("devices", &T::devices),
                 unless_default("silenced", &T::silenced), unless_default("bot", &T::bot),
                 unless_empty("attempt", &T::attempt), unless_default("card_used", &T::card_used));
GOMOKU_JSON_TYPE(TournamentHead, "tournament", required("code", &T::code),
                 required("title", &T::title), required("format", &T::format),
                 required("rounds", &T::rounds), required("settings", &T::settings),
                 required("wait_s", &T::wait_s), required("automatic", &T::automatic),
                 required("pause_s", &T::pause_s), required("closed", &T::closed),
                 required("published", &T::published), required("ended", &T::ended),
                 required("created_ms", &T::created), omissible("draft", &T::draft));
GOMOKU_JSON_TYPE(EntrantRow, "entrant", required("tournament", &T::tournament),
                 inlined(&T::entrant));
GOMOKU_JSON_TYPE(BoardRow, "board", inlined(&T::place), inlined(&T::pairing));
GOMOKU_JSON_TYPE(Challenge, "challenge", inlined(&T::pairing), required("from", &T::from),
                 required("settings", &T::settings));
GOMOKU_JSON_TYPE(ChatEntry, "chat", required("number", &T::number), required("at_ms", &T::at),
                 required("member", &T::member), unless_empty("name", &T::name),
                 required("text", &T::text), required("players", &T::players));
GOMOKU_JSON_TYPE(HomeworkDraft, "draft", required("puzzles", &T::puzzles),
                 required("last_assignment", &T::last_assignment),
                 unless_empty("attempt", &T::attempt));
GOMOKU_JSON_TYPE(AssignmentHead, "assignment", required("id", &T::id), required("title", &T::title),
                 unless_empty("due", &T::due), required("created_ms", &T::created),
                 required("puzzles", &T::puzzles), unless_empty("attempt", &T::attempt));
GOMOKU_JSON_TYPE(WorkRow, "work", required("assignment", &T::assignment),
                 required("member", &T::member), required("puzzles", &T::puzzles));

}  // namespace json

namespace {

std::string three_digits(int number) {
    return std::to_string(1000 + number).substr(1);
}

bool is_well_formed(const Pairing& pairing) {
    if (pairing.is_bye()) return pairing.points.size() == 1;
    return pairing.players.size() == 2 && pairing.players[0] != pairing.players[1] &&
           (!pairing.is_decided() || pairing.points.size() == 2);
}

void load_club_row(Club& club, std::string_view text) {
    const json::object source = json::parse_object(text);
    const auto row = json::read_typed<ClubRow>(json::type_of(source), source);
    if (!row) throw JsonError("an unknown kind of row");
    const auto* board = std::get_if<BoardRow>(&*row);
    const auto* challenge = std::get_if<Challenge>(&*row);
    if ((board && !is_well_formed(board->pairing)) ||
        (challenge && (!is_well_formed(challenge->pairing) || challenge->pairing.is_bye()))) {
        throw JsonError("not a game");
    }
    club.put(*row);
}

void check_loaded(const Club& club) {
    const ClubHead& head = club.head();
    if (head.code.empty() || (head.standalone && !club.tournament(head.code)))
        throw JsonError("its first row is missing");
    for (const Tournament& tournament : club.tournaments() | std::views::values) {
        const auto has_entered = [&](MemberId id) { return tournament.entrants.contains(id); };
        const auto is_of_entrants = [&](const Pairing& pairing) {
            return std::ranges::all_of(pairing.players, has_entered);
        };
        if (!std::ranges::all_of(tournament.played | std::views::join, is_of_entrants) ||
            !std::ranges::all_of(tournament.draft | std::views::join, has_entered)) {
            throw JsonError("an entrant is missing");
        }
    }
    for (const Assignment& assignment : club.assignments() | std::views::values) {
        const auto is_member = [&](MemberId id) { return club.member(id) != nullptr; };
        if (assignment.puzzles.empty() ||
            !std::ranges::all_of(assignment.work | std::views::keys, is_member))
            throw JsonError("part of an assignment is missing");
    }
}

}  // namespace

std::string part_name(const ClubRow& row) {
    return std::visit(
        Overloaded{
            [](const ClubHead&) { return std::string("club"); },
            [](const Member& member) { return "member/" + std::to_string(member.id); },
            [](const TournamentHead& head) { return "tournament/" + head.code; },
            [](const EntrantRow& entry) {
                return "tournament/" + entry.tournament + "/entrant/" +
                       std::to_string(entry.entrant.member);
            },
            [](const BoardRow& board) {
                return "tournament/" + board.place.tournament + "/round/" +
                       three_digits(board.place.round) + "/" + three_digits(board.place.board);
            },
            [](const Challenge& challenge) { return "game/" + challenge.pairing.room; },
            [](const ChatEntry& line) { return "line/" + std::to_string(line.number); },
            [](const HomeworkDraft&) { return std::string("draft"); },
            [](const AssignmentHead& head) { return "homework/" + std::to_string(head.id); },
            [](const WorkRow& work) {
                return "homework/" + std::to_string(work.assignment) + "/" +
                       std::to_string(work.member);
            },
        },
        row);
}

std::string club_row_json(const ClubRow& row) {
    std::string out;
    json::write_typed(row, out);
    return out + '}';
}

void load_club(Club& club, const std::vector<std::string>& rows) {
    for (const std::string& row : rows) load_club_row(club, row);
    check_loaded(club);
}

}  // namespace gomoku
