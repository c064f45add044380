// The bytes choose all that happens in a club, which changes by rows as the relay's do. Its
// pairings keep the rules, what it caches is what a fresh count gives, and its stored rows rebuild
// it.

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>
#include <tuple>

#include "gomoku/core/text.hpp"
#include "gomoku/protocol/limits.hpp"

#include "../support/tournament_fixture.hpp"
#include "require.hpp"
#include "script.hpp"
#include "tournament/results_file.hpp"
#include "tournament/stored_club.hpp"

namespace gomoku::fuzz {
namespace {

constexpr int most_members = 12;
constexpr int most_steps = 500;

/// JSON by part name.
using Rows = std::map<std::string, std::string>;

void store(Rows& rows, const ClubRow& row) {
    rows[part_name(row)] = club_row_json(row);
}

std::vector<BoardRow> boards_of(const Tournament& tournament) {
    std::vector<BoardRow> boards;
    for (int round = 1; round <= tournament.round(); ++round) {
        for (int board = 1; const Pairing* pairing = tournament.pairing(round, board); ++board)
            boards.push_back({{tournament.code, round, board}, *pairing});
    }
    return boards;
}

Rows rows_of(const Club& club) {
    Rows rows;
    store(rows, club.head());
    store(rows, club.homework_draft());
    for (const auto& [id, member] : club.members()) store(rows, member);
    for (const auto& [room, challenge] : club.challenges()) store(rows, challenge);
    for (const auto& [number, line] : club.chat()) store(rows, line);
    for (const auto& [code, tournament] : club.tournaments()) {
        store(rows, static_cast<const TournamentHead&>(tournament));
        for (const auto& [id, entrant] : tournament.entrants)
            store(rows, EntrantRow{code, entrant});
        for (const BoardRow& board : boards_of(tournament)) store(rows, board);
    }
    for (const auto& [id, assignment] : club.assignments()) {
        store(rows, static_cast<const AssignmentHead&>(assignment));
        for (const auto& [member, work] : assignment.work) store(rows, WorkRow{id, member, work});
    }
    return rows;
}

/// Everyone who plays has one place, nobody meets twice, and a Swiss gives no second bye.
void check_draft(const Tournament& tournament, const Draft& draft) {
    const bool is_swiss = tournament.format == TournamentFormat::swiss;
    const std::vector<BoardRow> past = boards_of(tournament);
    std::set<MemberId> placed;
    for (const std::vector<MemberId>& players : draft) {
        require(players.size() == 1 || players.size() == 2);
        for (const MemberId player : players)
            require(tournament.entrants.contains(player) && placed.insert(player).second);
        require(std::ranges::none_of(past, [&](const BoardRow& earlier) {
            const Pairing& pairing = earlier.pairing;
            return std::ranges::is_permutation(players, pairing.players) &&
                   (!pairing.is_bye() || (is_swiss && pairing.points[0] > 0));
        }));
    }
    for (const auto& [id, entrant] : tournament.entrants) {
        // In a round robin, those who are out may be paired, and then forfeit.
        if (is_swiss || !entrant.is_out())
            require(placed.contains(id) == (entrant.status == EntryStatus::playing));
    }
}

auto scores_of(const Standing& row) {
    return std::tuple(row.points, row.buchholz, row.berger, row.direct_encounter, row.wins);
}

void check_standings(const Standings& kept, const Tournament& tournament) {
    std::map<MemberId, double> points;
    for (const BoardRow& row : boards_of(tournament)) {
        const Pairing& pairing = row.pairing;
        for (std::size_t seat = 0; seat < pairing.players.size(); ++seat) {
            require(kept.board_of(pairing.players[seat], row.place.round) == row.place.board);
            if (pairing.is_decided()) points[pairing.players[seat]] += pairing.points[seat];
        }
    }
    const Standings fresh(tournament);
    require(kept.rows.size() == tournament.entrants.size());
    for (int line = 1; line <= std::ssize(kept.rows); ++line) {
        const Standing& row = kept.rows[line - 1];
        const Standing& expected = fresh.rows[line - 1];
        require(row.member == expected.member && scores_of(row) == scores_of(expected));
        require(row.points == points[row.member] && kept.number_of(row.member) == line);
        const Standing& above = kept.rows[std::max(line - 2, 0)];
        require(scores_of(above) >= scores_of(row));
        require(row.place == (line > 1 && scores_of(above) == scores_of(row) ? above.place : line));
    }
}

void check_tournament(const Club& club, const Tournament& tournament) {
    check_standings(club.standings(tournament), tournament);

    // A new revision empties its caches.
    TournamentCopy copy{tournament};
    ++copy.tournament.revision;
    require(tournament.total_rounds() == copy.tournament.total_rounds());
    require(tournament.unfinished() == copy.tournament.unfinished());
    require(tournament.players() == copy.tournament.players());

    for (const auto& [id, entrant] : tournament.entrants) copy.names[id] = club.name_of(id);
    require(std::ranges::count(results_csv(copy), '\n') == std::ssize(tournament.entrants) + 1);
    require(results_json(copy).ends_with("}\n"));
}

/// Each game that was played out counts once for each of its players, and no other does.
void check_ratings(const Club& club) {
    std::map<MemberId, std::size_t> games;
    const auto count = [&](const Pairing& pairing) {
        if (!pairing.is_rated() || club.head().standalone) return;
        for (const MemberId player : pairing.players) ++games[player];
    };
    for (const auto& [room, challenge] : club.challenges()) count(challenge.pairing);
    for (const auto& [code, tournament] : club.tournaments()) {
        for (const BoardRow& row : boards_of(tournament)) count(row.pairing);
    }
    for (MemberId id = 1; id <= club.head().last_member; ++id) {
        require(club.ratings().of(id).size() == games[id]);
        const Rating rating = club.ratings().rating_at(id, 0);
        require(std::isfinite(rating.value) && rating.deviation <= Rating{}.deviation);
    }
}

void check_members(const Club& club) {
    std::set<std::string> names;
    for (const auto& [id, member] : club.members()) {
        require(names.insert(lower_case(member.name)).second);
        require(count_characters(member.name) <= max_name_length);
        for (const std::string& device : member.devices)
            require(club.member_with(device) == &member);
    }
}

void check_club(const Club& club) {
    check_members(club);
    check_ratings(club);
    for (const auto& [code, tournament] : club.tournaments()) check_tournament(club, tournament);
}

void check_stored(const Club& club, const Rows& rows) {
    require(rows_of(club) == rows);
    std::vector<std::string> texts;
    for (const auto& [part, text] : rows) texts.push_back(text);
    Club loaded;
    load_club(loaded, texts);
    require(rows_of(loaded) == rows);
    check_club(loaded);
    for (MemberId id = 1; id <= club.head().last_member; ++id)
        require(loaded.ratings().rating_at(id, 0) == club.ratings().rating_at(id, 0));
}

/// Makes the changes that a relay would allow, and keeps the rows that it would store.
class ClubDriver {
public:
    explicit ClubDriver(Script& script) : script_(script) {
        put(ClubHead{.code = "A", .standalone = script_.one_in(4)});
        put(HomeworkDraft{});
        open_tournament("A");
    }

    void step() {
        now_ += script_.one_in(16) ? 1'000'000'000 : 0;
        const std::string code = !club_.head().standalone && script_.one_in(4) ? "B" : "A";
        const MemberId id = 1 + script_.below(most_members);
        const int roll = script_.below(8);
        if (roll == 0) return script_.one_in(8) ? finish() : check_club(club_);
        if (roll <= 2) return change_member(id);
        const Tournament* tournament = club_.tournament(code);
        tournament ? change_tournament(*tournament, id) : open_tournament(code);
    }

    void finish() const {
        check_club(club_);
        check_stored(club_, rows_);
    }

private:
    void put(const ClubRow& row) {
        club_.put(row);
        store(rows_, row);
    }

    /// As `ArchiveWriter::delete_club_rows`.
    void erase(const ClubRow& row) {
        club_.erase(row);
        const std::string part = part_name(row);
        rows_.erase(rows_.lower_bound(part), rows_.lower_bound(part + '0'));
    }

    void set_draft(const Tournament& tournament, Draft draft) {
        TournamentHead head = tournament;
        head.draft = std::move(draft);
        put(head);
    }

    /// Any change to an entrant or a board voids the draft.
    void put_part(const Tournament& tournament, const ClubRow& row) {
        put(row);
        if (!tournament.draft.empty()) set_draft(tournament, {});
    }

    std::string any_name(MemberId member) {
        const std::array<std::string, 6> names{
            "Ann", "ANN", "Ann (2)", "=\"1\",", "王芳", std::string(max_name_length, 'x')};
        return club_.unused_name(script_.pick(names), member);
    }

    void change_member(MemberId id) {
        if (!club_.member(id)) return add_member();
        Member member = *club_.member(id);
        switch (script_.below(10)) {
            case 0: member.name = any_name(id); return put(member);
            case 1: return link_device(id, std::to_string(script_.below(4)));
            case 2: return remove_member(id);
            case 3: return say(id);
            case 4: return set_homework(1 + 9 * script_.below(2));
            case 5:
            case 6: return do_homework(1 + 9 * script_.below(2), id);
            default: return challenge(id, 1 + script_.below(most_members));
        }
    }

    void add_member() {
        ClubHead head = club_.head();
        if (head.last_member == most_members) return;
        ++head.last_member;
        put(head);
        put(Member{head.last_member, any_name(0)});
    }

    void link_device(MemberId id, const std::string& device) {
        if (const Member* owner = club_.member_with(device)) {
            Member unlinked = *owner;
            std::erase(unlinked.devices, device);
            put(unlinked);
            require(club_.member_with(device) == nullptr);
        }
        Member member = *club_.member(id);
        member.devices.push_back(device);
        put(member);
    }

    void remove_member(MemberId id) {
        for (const auto& [code, tournament] : club_.tournaments()) {
            if (!tournament.entrants.contains(id)) continue;
            set_draft(tournament, {});
            const EntrantRow entry{code,
                                   {id, EntryStatus::withdrawn, tournament.entrants.at(id).seed}};
            tournament.was_paired(id) ? put(entry) : erase(entry);
        }
        for (const auto& [number, assignment] : club_.assignments()) erase(WorkRow{number, id});
        erase(Member{id});
    }

    void say(MemberId id) {
        const ChatEntry line{.number = script_.below(12), .member = id, .text = "hi"};
        script_.one_in(3) ? erase(line) : put(line);
    }

    void set_homework(int number) {
        const AssignmentHead head{.id = number, .puzzles = std::vector<AssignedPuzzle>(3)};
        script_.one_in(4) ? erase(head) : put(head);
    }

    void do_homework(int number, MemberId id) {
        const Assignment* assignment = club_.assignment(number);
        if (!assignment) return;
        WorkRow row{number, id, std::vector<PuzzleWork>(script_.below(4))};
        int left = 3;
        for (PuzzleWork& work : row.puzzles) {
            work.mark = {script_.any<HomeworkState>(), script_.below(3), script_.one_in(2)};
            if (!work.mark.is_open()) --left;
        }
        put(row);
        require(assignment->left_for(id) == left);
        for (const PuzzleTotals& totals : assignment->totals())
            require(totals.at_once <= totals.solved && totals.solved <= totals.tried);
    }

    void challenge(MemberId from, MemberId to) {
        const std::string room = std::to_string(script_.below(16));
        const auto found = club_.challenges().find(room);
        if (found == club_.challenges().end()) {
            if (from != to && club_.member(to))
                put(Challenge{{.players = {from, to}, .room = room}, from});
            return;
        }
        Challenge game = found->second;
        if (script_.one_in(4)) return erase(game);
        decide(game.pairing);
        put(game);
    }

    void decide(Pairing& pairing) {
        const double points = script_.below(3) / 2.0;
        pairing.points = {points};
        if (!pairing.is_bye()) pairing.points.push_back(script_.one_in(8) ? 0 : 1 - points);
        pairing.forfeit = script_.one_in(8);
        if (pairing.finished == 0) pairing.finished = club_.next_result_time(now_);
    }

    void open_tournament(const std::string& code) {
        put(TournamentHead{.code = code,
                           .format = script_.any<TournamentFormat>(),
                           .rounds = 1 + script_.below(max_swiss_rounds)});
    }

    void change_tournament(const Tournament& tournament, MemberId id) {
        switch (script_.below(12)) {
            case 0: return set_entry(tournament, id, script_.any<EntryStatus>());
            case 1: return swap_players(tournament, id, 1 + script_.below(most_members));
            case 2: return correct_result(tournament);
            case 3: return end_or_delete(tournament);
            case 4:
            case 5:
            case 6: return set_entry(tournament, id, EntryStatus::playing);
            default: return advance(tournament);
        }
    }

    void set_entry(const Tournament& tournament, MemberId id, EntryStatus status) {
        if (!club_.member(id) || tournament.status() == Status::over) return;
        put_part(tournament,
                 EntrantRow{tournament.code, {id, status, script_.below(most_members)}});
    }

    void swap_players(const Tournament& tournament, MemberId one, MemberId other) {
        const auto swapped = with_swap(tournament, one, other);
        const auto* draft = std::get_if<Draft>(&swapped);
        if (!draft) return;
        check_draft(tournament, *draft);
        set_draft(tournament, *draft);
    }

    void correct_result(const Tournament& tournament) {
        if (tournament.round() == 0) return;
        BoardRow row = script_.pick(boards_of(tournament));
        decide(row.pairing);
        // A game of the latest round may be played again.
        if (row.place.round == tournament.round() && !row.pairing.is_bye() && script_.one_in(4))
            row.pairing.points.clear();
        put_part(tournament, row);
    }

    void end_or_delete(const Tournament& tournament) {
        TournamentHead head = tournament;
        if (!club_.head().standalone && script_.one_in(8)) return erase(head);
        head.ended = script_.one_in(4);
        head.draft.clear();
        put(head);
    }

    /// Finishes the round, or else starts the draft, or else makes one.
    void advance(const Tournament& tournament) {
        if (tournament.unfinished() > 0) return finish_round(tournament);
        if (tournament.status() == Status::over) return;
        if (!tournament.draft.empty()) return start_round(tournament);
        const auto playing = std::ranges::count_if(tournament.entrants, [](const auto& entry) {
            return entry.second.status == EntryStatus::playing;
        });
        const bool is_swiss = tournament.format == TournamentFormat::swiss;
        if (playing < (is_swiss || tournament.round() == 0 ? 2 : 1)) return;
        const std::optional<Draft> draft = test::next_draft(tournament);
        require(draft.has_value() || is_swiss);
        if (!draft) return;
        check_draft(tournament, *draft);
        set_draft(tournament, *draft);
    }

    void start_round(const Tournament& tournament) {
        BoardPlace place{tournament.code, tournament.round() + 1};
        for (const Pairing& pairing : round_from_draft(tournament)) {
            ++place.board;
            put_part(tournament, BoardRow{place, pairing});
        }
        for (const auto& [id, entrant] : tournament.entrants) {
            if (entrant.status == EntryStatus::bye)
                put(EntrantRow{tournament.code, {id, EntryStatus::playing, entrant.seed}});
        }
    }

    void finish_round(const Tournament& tournament) {
        for (BoardRow& row : boards_of(tournament)) {
            if (row.pairing.is_decided()) continue;
            decide(row.pairing);
            put_part(tournament, row);
        }
        require(tournament.unfinished() == 0);
    }

    Script& script_;
    Club club_;
    Rows rows_;
    std::int64_t now_ = 1;
};

void try_bytes(std::string_view bytes) {
    Script script(bytes);
    ClubDriver driver(script);
    for (int steps = 0; steps < most_steps && !script.ended(); ++steps) driver.step();
    driver.finish();
}

}  // namespace
}  // namespace gomoku::fuzz

GOMOKU_FUZZ(gomoku::fuzz::try_bytes)
