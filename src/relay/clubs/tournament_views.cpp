#include "tournament_views.hpp"

#include <boost/container_hash/hash.hpp>

#include "paging.hpp"
#include "relay/dates.hpp"

namespace gomoku {
namespace {

// With the longest names and the largest board, each of these keeps a message within its limit.
constexpr std::size_t boards_a_page = 64;
constexpr std::size_t boards_a_wall_message = 48;
constexpr int standings_a_page = 50;
constexpr int cells_a_page = 400;

std::optional<CrossTableCell> cell_of(const Pairing* pairing, MemberId member, int board,
                                      const Standings& standings) {
    if (!pairing) return std::nullopt;
    const std::size_t seat = pairing->seat_of(member).value();
    CrossTableCell cell{.forfeit = pairing->forfeit, .board = board, .game = pairing->game};
    if (pairing->is_decided()) cell.points = pairing->points[seat];
    if (pairing->is_bye()) return cell;
    cell.opponent = standings.number_of(pairing->players[1 - seat]);
    cell.opens = seat == 0;
    return cell;
}

TournamentSummary summary_without_board(const Access& access) {
    const Tournament& tournament = *access.tournament;
    TournamentSummary summary{tournament.code,      tournament.title,
                              tournament.format,    tournament.status(),
                              tournament.round(),   tournament.total_rounds(),
                              tournament.players(), in_seconds(tournament.created),
                              access.organises()};
    const Member* member = access.member();
    const auto entry = tournament.entrants.find(member ? member->id : 0);
    summary.entered = entry != tournament.entrants.end() && !entry->second.is_out();
    return summary;
}

}  // namespace

TournamentSummary TournamentViews::summary(const Access& access) {
    const Tournament& tournament = *access.tournament;
    TournamentSummary summary = summary_without_board(access);
    const Member* member = access.member();
    const std::optional<int> board = member ? tournament.board_of(member->id) : std::nullopt;
    summary.has_board = board && !tournament.pairing(tournament.round(), *board)->is_decided();
    return summary;
}

answer::Tournament TournamentViews::tournament(const Access& access) const {
    const Club& club = access.club;
    const Tournament& tournament = *access.tournament;
    answer::Tournament view{summary_without_board(access),
                            club.head().code,
                            club.head().standalone ? "" : club.head().title,
                            club.head().standalone,
                            tournament.settings,
                            tournament.wait_s,
                            tournament.automatic,
                            tournament.pause_s,
                            tournament.closed,
                            tournament.published,
                            tournament.ended,
                            tournament.unfinished(),
                            !tournament.draft.empty(),
                            rounds_.next_round_in(tournament.code)};
    view.page_url = services_.options.page;
    const Member* member = access.member();
    if (!member) return view;
    OwnEntry& you = view.you.emplace(OwnEntry{member->id, member->name});
    const auto entry = tournament.entrants.find(member->id);
    if (entry == tournament.entrants.end()) return view;
    you.status = entry->second.status;
    // Before the first round all are level, and each entry would have the table made again.
    you.place = 1;
    if (tournament.round() == 0) return view;
    const Standings& standings = club.standings(tournament);
    const Standing& standing = standings.rows[standings.number_of(member->id) - 1];
    you.points = standing.points;
    you.place = standing.place;
    const int number = standings.board_of(member->id, tournament.round());
    if (const Pairing* pairing = tournament.pairing(tournament.round(), number)) {
        you.board = board(club, *pairing, number);
        view.has_board = !pairing->is_decided();
    }
    return view;
}

answer::Standings TournamentViews::standings(const Access& access, int page) {
    const Tournament& tournament = *access.tournament;
    const Standings& standings = access.club.standings(tournament);
    answer::Standings view{{}, tournament.code, tournament.round()};
    const int page_size = std::clamp(cells_a_page / std::max(view.round, 1), 1, standings_a_page);
    for (const Standing& each : page_of(standings.rows, page, page_size, view)) {
        StandingsRow& row = view.rows.emplace_back(StandingsRow{
            standings.number_of(each.member), each.place, each.member,
            access.club.name_of(each.member), tournament.entrants.at(each.member).status,
            each.points, each.buchholz, each.berger, each.wins});
        row.rounds.reserve(view.round);
        for (int round = 1; round <= view.round; ++round) {
            const int number = standings.board_of(each.member, round);
            row.rounds.push_back(
                cell_of(tournament.pairing(round, number), each.member, number, standings));
        }
    }
    return view;
}

ClubReply TournamentViews::pairings(const Access& access, const command::GetPairings& query) const {
    const Tournament& tournament = *access.tournament;
    answer::Pairings view{{}, tournament.code, query.round.value_or(tournament.round())};
    view.draft = view.round == tournament.round() + 1 && access.organises();
    if (view.round < 0 || (view.round > tournament.round() && !view.draft))
        return refusal::no_such_board();
    const Round unplayed =
        view.draft && !tournament.draft.empty() ? round_from_draft(tournament) : Round();
    const Round& round =
        view.draft || view.round == 0 ? unplayed : tournament.played[view.round - 1];
    for (const Pairing& each : page_of(round, query.page, boards_a_page, view))
        view.boards.push_back(board(access.club, each, static_cast<int>(&each - round.data()) + 1));
    return view;
}

answer::Wall TournamentViews::wall(const Access& access, WallProgress& progress) const {
    const Tournament& tournament = *access.tournament;
    answer::Wall view{tournament.code, tournament.round()};

    // Byes come after the games.
    if (view.round > 0)
        view.count =
            static_cast<int>(std::ranges::count(tournament.played.back(), false, &Pairing::is_bye));
    // A tournament may have been deleted, and another opened with its code.
    const bool is_new_round =
        progress.round != view.round || std::ssize(progress.sent) != view.count;
    if (is_new_round) progress = {view.round, std::vector<std::size_t>(view.count)};
    progress.has_more = false;
    for (int looked_at = 0; looked_at < view.count; ++looked_at) {
        const Pairing& pairing = tournament.played.back()[progress.next];
        const std::size_t hash = wall_hash(access.club, pairing);
        if (hash != progress.sent[progress.next]) {
            progress.has_more = view.boards.size() == boards_a_wall_message;
            if (progress.has_more) break;
            progress.sent[progress.next] = hash;
            view.boards.push_back(
                wall_board(access.club, pairing, static_cast<int>(progress.next) + 1));
        }
        progress.next = (progress.next + 1) % view.count;
    }
    progress.has_news = is_new_round || !view.boards.empty();
    return view;
}

BoardSummary TournamentViews::board(const Club& club, const Pairing& pairing, int number) const {
    BoardSummary view{.board = number,
                      .members = pairing.players,
                      .names = club.names_of(pairing.players),
                      .forfeit = pairing.forfeit,
                      .game = pairing.game};
    const LiveRoom* room = rooms_.find(pairing.room);
    if (room) view.room = pairing.room;
    if (pairing.is_decided()) {
        view.points = pairing.points;
        view.status = Status::over;
    } else if (room && room->state().game) {
        view.status = Status::playing;
    } else {
        view.real_board = is_on_real_board(club, pairing);
        for (const Seat seat : {Seat{0}, Seat{1}})
            view.present.push_back(room && !room->audience().at(seat).empty());
        view.wait_left = rooms_.wait_left(club, pairing.room);
    }
    return view;
}

WallBoard TournamentViews::wall_board(const Club& club, const Pairing& pairing, int number) const {
    WallBoard view{board(club, pairing, number), pairing.position, pairing.last, pairing.colours};
    const LiveRoom* room = rooms_.find(pairing.room);
    if (!room || !room->state().game) return view;
    const RoomState& state = room->state();
    view.colours = {state.game->colour_of(Seat{0}), state.game->colour_of(Seat{1})};
    view.clocks = room->clocks(services_.loop.now());
    view.running = state.running_clock();
    if (const auto turn = state.turn()) view.turn = turn->seat;
    if (state.ply() == 0) return view;
    view.position = board_string(state);
    view.last = state.game->moves().back().move;
    return view;
}

std::size_t TournamentViews::wall_hash(const Club& club, const Pairing& pairing) const {
    const LiveRoom* room = rooms_.find(pairing.room);
    std::size_t hash = boost::hash_value(pairing.points);
    boost::hash_combine(hash, pairing.forfeit);
    boost::hash_combine(hash, pairing.room);
    boost::hash_combine(hash, room ? room->state().seq : -1);
    for (const MemberId id : pairing.players) {
        const Member* member = club.member(id);
        if (!member) continue;
        boost::hash_combine(hash, member->name);
        boost::hash_combine(hash, member->card_used);
    }
    return hash;
}

}  // namespace gomoku
