#include "tournament_commands.hpp"

#include <algorithm>
#include <set>

namespace gomoku {
namespace {

constexpr std::size_t most_replays = 8;

std::optional<EntryStatus> status_of(const Tournament& tournament, MemberId member) {
    const auto found = tournament.entrants.find(member);
    if (found == tournament.entrants.end()) return std::nullopt;
    return found->second.status;
}

Outcome objection_to_entry(const Tournament& tournament) {
    if (tournament.status() == Status::over) return refusal::tournament_over();
    if (tournament.closed) return refusal::entries_closed();
    return std::nullopt;
}

}  // namespace

Outcome TournamentCommands::run(const Access& access, const command::Enter& enter) {
    const Club& club = access.club;
    const Tournament& tournament = *access.tournament;
    if (!access.member()) return enter_newcomer(access, enter);
    Member member = *access.member();
    const std::optional<EntryStatus> status = status_of(tournament, member.id);
    if (status == EntryStatus::playing || status == EntryStatus::bye) return std::nullopt;
    if (status != EntryStatus::absent) {
        if (auto refused = objection_to_entry(tournament)) return refused;
    }
    if (auto refused = membership_.enter(club, tournament, member.id, EntryStatus::playing))
        return refused;
    // Withdrawing and entering again is how a mistyped name is put right.
    const bool renames = club.head().standalone && !status && !enter.name.empty();
    if (renames) member.name = club.unused_name(enter.name, member.id);
    member.bot = enter.bot;
    clubs_.put(club, member);
    return std::nullopt;
}

Outcome TournamentCommands::enter_newcomer(const Access& access, const command::Enter& enter) {
    const Club& club = access.club;
    const Tournament& tournament = *access.tournament;
    if (!club.head().standalone) return refusal::not_member();
    if (std::ranges::count(club.head().removed, access.player) > 0)
        return refusal::removed_from_tournament();
    if (auto refused = objection_to_entry(tournament)) return refused;
    if (enter.name.empty()) return refusal::name_needed();
    if (!membership_.make_space(club, 1)) return refusal::tournament_full();
    const MemberId id =
        membership_.add(club, {.name = enter.name, .devices = {access.player}, .bot = enter.bot});
    return membership_.enter(club, tournament, id, EntryStatus::playing);
}

Outcome TournamentCommands::run(const Access& access, const command::Withdraw& /*withdraw*/) {
    if (!access.member()) return refusal::not_entered();
    if (access.tournament->status() == Status::over) return refusal::tournament_over();
    membership_.withdraw(access.club, *access.tournament, access.member()->id,
                         EntryStatus::withdrawn, false);
    return std::nullopt;
}

Outcome TournamentCommands::run(const Access& access, const command::SetEntry& entry) {
    const Club& club = access.club;
    const Tournament& tournament = *access.tournament;
    const bool is_out = Entrant{.status = entry.status}.is_out();
    std::set<MemberId> newcomers;
    for (const MemberId id : entry.members) {
        if (!club.member(id)) return refusal::no_such_member();
        if (!is_out && !tournament.entrants.contains(id)) newcomers.insert(id);
    }
    if (tournament.status() == Status::over) return refusal::tournament_over();
    if (tournament.entrants.size() + newcomers.size() > tournament.capacity())
        return refusal::tournament_full();
    for (const MemberId id : entry.members) {
        if (is_out) {
            // With no roster to enter them from again, they must stay in the table.
            membership_.withdraw(club, tournament, id, entry.status, club.head().standalone);
        } else if (auto refused = membership_.enter(club, tournament, id, entry.status)) {
            return refused;
        }
    }
    return std::nullopt;
}

Outcome TournamentCommands::run(const Access& access, const command::SwapPlayers& swap) {
    auto swapped = with_swap(*access.tournament, swap.members[0], swap.members[1]);
    if (auto* refused = std::get_if<Refusal>(&swapped)) return std::move(*refused);
    TournamentHead head = *access.tournament;
    head.draft = std::get<Draft>(std::move(swapped));
    clubs_.put(access.club, head);
    return std::nullopt;
}

void TournamentCommands::discard_draft(const Access& access) {
    TournamentHead head = *access.tournament;
    head.draft.clear();
    clubs_.put(access.club, head);
}

Outcome TournamentCommands::run(const Access& access, const command::SetResult& result) {
    const Tournament& tournament = *access.tournament;
    const Pairing* pairing = tournament.pairing(result.round, result.board);
    if (!pairing) return refusal::no_such_board();
    const ClubGame game{{tournament.code, result.round, result.board}, *pairing};
    if (!result.points) {
        if (auto refused = replay(access, game)) return refused;
    } else if (result.points->size() != pairing->players.size()) {
        return refusal::bad_points();
    } else {
        rooms_.decide(access.club, game, *result.points, result.forfeit && !pairing->is_bye());
    }
    if (result.forfeit || result.round != tournament.round()) return std::nullopt;
    // So they were here after all.
    for (const MemberId id : game.pairing.players) {
        if (status_of(tournament, id) == EntryStatus::absent)
            membership_.enter(access.club, tournament, id, EntryStatus::playing);
    }
    return std::nullopt;
}

Outcome TournamentCommands::replay(const Access& access, ClubGame game) {
    const Club& club = access.club;
    const Tournament& tournament = *access.tournament;
    const std::vector<MemberId> players = game.pairing.players;
    if (game.place.round != tournament.round() || game.pairing.is_bye() ||
        !club.member(players[0]) || !club.member(players[1]) ||
        game.pairing.replaced_games.size() >= most_replays) {
        return refusal::cannot_replay();
    }
    const bool has_room = rooms_.find(game.pairing.room) != nullptr;
    // A second tap finds the new room waiting.
    if (has_room && !rooms_.has_started(game.pairing)) return std::nullopt;
    if (auto refused = rooms_.check_space(has_room ? 0 : 1, access.origin.get(), &Origin::boards))
        return refused;
    rooms_.close(game.pairing.room, refusal::board_closed());
    const Pairing& old = *tournament.pairing(game.place.round, game.place.board);
    game.pairing = {
        .players = players, .room = rooms_.new_room_code(), .replaced_games = old.replaced_games};
    if (!old.game.empty()) game.pairing.replaced_games.push_back(old.game);
    clubs_.put(club, game);
    rooms_.open(club, game, access.origin);
    return std::nullopt;
}

Outcome TournamentCommands::run(const Access& access, const command::SetTournament& change) {
    const Tournament& tournament = *access.tournament;
    TournamentHead head = tournament;
    if (change.rounds && head.format == TournamentFormat::swiss) {
        if (*change.rounds < tournament.round()) return refusal::bad_rounds();
        head.rounds = *change.rounds;
    }
    head.title = change.title.value_or(head.title);
    head.wait_s = change.wait_s.value_or(head.wait_s);
    head.automatic = change.automatic.value_or(head.automatic);
    head.pause_s = change.pause_s.value_or(head.pause_s);
    head.closed = change.closed.value_or(head.closed);
    head.published = change.published.value_or(head.published) || access.club.head().standalone;
    head.ended = change.ended.value_or(head.ended);
    if (head.ended || (head.format == TournamentFormat::swiss && head.rounds == tournament.round()))
        head.draft.clear();
    clubs_.put(access.club, head);
    rooms_.follow_club(access.club);
    return std::nullopt;
}

}  // namespace gomoku
