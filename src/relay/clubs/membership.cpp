#include "membership.hpp"

#include <algorithm>
#include <ranges>

namespace gomoku {
namespace {

constexpr std::size_t most_devices = 4;

template <class Visit>
void for_each_pairing(const Club& club, Visit visit) {
    for (const Challenge& each : club.challenges() | std::views::values) visit(each.pairing);
    for (const Tournament& each : club.tournaments() | std::views::values)
        std::ranges::for_each(each.played | std::views::join, visit);
}

}  // namespace

MemberId Membership::add(const Club& club, Member member) {
    ClubHead head = club.head();
    member.id = ++head.last_member;
    member.name = club.unused_name(member.name);
    member.card = clubs_.new_card();
    member.card_used = !member.devices.empty();
    clubs_.put(club, head);
    clubs_.put(club, member);
    return member.id;
}

bool Membership::make_space(const Club& club, std::size_t newcomers) {
    const auto fits = [&] { return club.members().size() + newcomers <= max_members; };
    if (!club.head().standalone) return fits();
    const Tournament& tournament = *club.tournament(club.head().code);
    if (tournament.entrants.size() + newcomers > tournament.capacity()) return false;
    for (auto next = club.members().begin(); !fits();) {
        if (const MemberId id = (next++)->first; !tournament.entrants.contains(id))
            remove(club, id);
    }
    return true;
}

void Membership::link(const Club& club, MemberId id, const std::string& player) {
    if (club.member_with(player) == club.member(id)) return;
    unlink(club, player);
    Member member = *club.member(id);
    if (member.devices.size() == most_devices) member.devices.erase(member.devices.begin());
    member.devices.push_back(player);
    member.card_used = true;
    clubs_.put(club, member);
    rooms_.follow_club(club);
}

void Membership::unlink(const Club& club, const std::string& player) {
    if (!club.member_with(player)) return;
    Member member = *club.member_with(player);
    std::erase(member.devices, player);
    clubs_.put(club, member);
    rooms_.follow_club(club);
}

void Membership::remove(const Club& club, MemberId id) {
    for (const ClubGame& game : rooms_.open_games(club)) {
        if (!game.pairing.seat_of(id)) continue;
        if (game.place.tournament.empty() && !rooms_.has_started(game.pairing)) {
            rooms_.cancel_challenge(club, game.pairing.room);
        } else if (!game.pairing.is_decided()) {
            forfeit(club, game, id);
        }
        rooms_.close(game.pairing.room, refusal::board_closed());
    }
    for (const Tournament& each : club.tournaments() | std::views::values)
        withdraw(club, each, id, EntryStatus::withdrawn, false);
    for_each_pairing(club, [&](const Pairing& pairing) {
        if (const auto seat = pairing.seat_of(id)) clubs_.erase_games(pairing, seat);
    });
    for (const ChatEntry& line : std::map(club.chat()) | std::views::values) {
        if (line.member == id) clubs_.erase(club, line);
    }
    for (const Assignment& each : club.assignments() | std::views::values) {
        if (each.work.contains(id)) clubs_.erase(club, WorkRow{each.id, id});
    }
    rooms_.erase_chat(club, club.name_of(id));
    clubs_.erase(club, Member{id});
    rooms_.follow_club(club);
}

void Membership::remove_organiser(const Club& club, int id) {
    ClubHead head = club.head();
    std::erase_if(head.organisers, [&](const Organiser& each) { return each.id == id; });
    head.invitation = clubs_.new_card();
    clubs_.put(club, head);
    rooms_.follow_club(club);
}

Outcome Membership::enter(const Club& club, const Tournament& tournament, MemberId id,
                          EntryStatus status) {
    const auto found = tournament.entrants.find(id);
    const bool is_new = found == tournament.entrants.end();
    if (!is_new && found->second.status == status) return std::nullopt;
    if (tournament.status() == Status::over) return refusal::tournament_over();
    if (is_new && tournament.entrants.size() >= tournament.capacity())
        return refusal::tournament_full();
    int last_seed = 0;
    for (const Entrant& each : tournament.entrants | std::views::values)
        last_seed = std::max(last_seed, each.seed);
    clubs_.put(club, EntrantRow{tournament.code,
                                {id, status, is_new ? last_seed + 1 : found->second.seed}});
    return std::nullopt;
}

void Membership::withdraw(const Club& club, const Tournament& tournament, MemberId id,
                          EntryStatus status, bool stay_listed) {
    const auto found = tournament.entrants.find(id);
    if (found == tournament.entrants.end()) return;
    const EntrantRow entry{tournament.code, {id, status, found->second.seed}};
    if (!stay_listed && !tournament.was_paired(id)) return clubs_.erase(club, entry);
    if (found->second.status != status) clubs_.put(club, entry);
    const std::optional<int> board = tournament.board_of(id);
    if (!board) return;
    const Pairing& pairing = *tournament.pairing(tournament.round(), *board);
    // A game on a real board may be under way.
    const bool has_begun = rooms_.has_started(pairing) || is_on_real_board(club, pairing);
    if (!pairing.is_decided() && !has_begun)
        forfeit(club, {{tournament.code, tournament.round(), *board}, pairing}, id);
}

void Membership::erase(const Club& club, const Tournament& tournament) {
    if (club.head().standalone) return erase(club);
    for (const ClubGame& game : rooms_.open_games(club)) {
        if (game.place.tournament == tournament.code)
            rooms_.close(game.pairing.room, refusal::club_deleted());
    }
    for (const Pairing& each : tournament.played | std::views::join) clubs_.erase_games(each);
    clubs_.erase(club, TournamentHead{tournament.code});
}

void Membership::erase(const Club& club) {
    for (const ClubGame& game : rooms_.open_games(club))
        rooms_.close(game.pairing.room, refusal::club_deleted());
    if (!club.head().standalone)
        for_each_pairing(club, [&](const Pairing& each) { clubs_.erase_games(each); });
    clubs_.erase(club);
}

void Membership::forfeit(const Club& club, const ClubGame& game, MemberId loser) {
    std::vector<double> points{1, 1};
    points[game.pairing.seat_of(loser).value()] = 0;
    rooms_.decide(club, game, std::move(points), true);
}

}  // namespace gomoku
