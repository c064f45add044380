#include "tournament.hpp"

#include <ranges>

#include "gomoku/protocol/limits.hpp"

#include "pairing.hpp"

namespace gomoku {
namespace {

bool has_scored_bye(const Tournament& tournament, MemberId member) {
    return std::ranges::any_of(tournament.played | std::views::join, [&](const Pairing& each) {
        return each.is_bye() && each.players[0] == member && each.points[0] > 0;
    });
}

bool were_paired_together(const Tournament& tournament, MemberId one, MemberId other) {
    return std::ranges::any_of(tournament.played | std::views::join, [&](const Pairing& each) {
        return each.seat_of(one) && each.seat_of(other);
    });
}

}  // namespace

int Tournament::total_rounds() const {
    if (ended) return round();
    if (format == TournamentFormat::swiss) return rounds;
    return round() + rounds_left_cache.at(revision, [this] {
        return round_robin_rounds_left(contestants_of(*this));
    });
}

Status Tournament::status() const {
    if (played.empty()) return ended ? Status::over : Status::waiting;
    return unfinished() == 0 && round() >= total_rounds() ? Status::over : Status::playing;
}

int Tournament::unfinished() const {
    if (played.empty()) return 0;
    return unfinished_cache.at(revision, [this] {
        return std::ranges::count(played.back(), false, &Pairing::is_decided);
    });
}

int Tournament::players() const {
    return players_cache.at(revision, [this] {
        return std::ranges::count(entrants | std::views::values, false, &Entrant::is_out);
    });
}

std::size_t Tournament::capacity() const {
    return format == TournamentFormat::swiss ? max_members : max_round_robin_players;
}

const Pairing* Tournament::pairing(int in_round, int board) const {
    if (in_round < 1 || in_round > round()) return nullptr;
    const Round& boards = played[in_round - 1];
    return board < 1 || board > std::ssize(boards) ? nullptr : &boards[board - 1];
}

std::optional<int> Tournament::board_of(MemberId member) const {
    for (int board = 1; const Pairing* each = pairing(round(), board); ++board) {
        if (each->seat_of(member)) return board;
    }
    return std::nullopt;
}

bool Tournament::was_paired(MemberId member) const {
    return std::ranges::any_of(played | std::views::join, [&](const Pairing& each) {
        return each.seat_of(member).has_value();
    });
}

std::int64_t Tournament::last_activity() const {
    std::int64_t last = created;
    for (const Pairing& each : played | std::views::join) last = std::max(last, each.finished);
    return last;
}

Round round_from_draft(const Tournament& tournament) {
    const bool is_swiss = tournament.format == TournamentFormat::swiss;
    const auto if_present = [&](MemberId member) {
        return tournament.entrants.at(member).is_out() ? 0.0 : 1.0;
    };
    Round round;
    for (const std::vector<MemberId>& players : tournament.draft) {
        Pairing& pairing = round.emplace_back(Pairing{players});
        if (pairing.is_bye()) {
            pairing.points = {is_swiss ? 1.0 : 0.0};
        } else if (if_present(players[0]) + if_present(players[1]) < 2) {
            pairing.points = {if_present(players[0]), if_present(players[1])};
            pairing.forfeit = true;
        }
    }
    for (const auto& [member, entrant] : tournament.entrants) {
        if (entrant.status != EntryStatus::bye) continue;
        round.push_back({{member}, {is_swiss && !has_scored_bye(tournament, member) ? 0.5 : 0}});
    }
    return round;
}

std::variant<Draft, Refusal> with_swap(const Tournament& tournament, MemberId one, MemberId other) {
    if (tournament.draft.empty()) return refusal::no_draft();
    Draft draft = tournament.draft;
    int found = 0;
    for (std::vector<MemberId>& players : draft) {
        const int before = found;
        for (MemberId& player : players) {
            if (player != one && player != other) continue;
            player = player == one ? other : one;
            ++found;
        }
        if (found == before) continue;
        if (players.size() == 2 && were_paired_together(tournament, players[0], players[1]))
            return refusal::already_met();
        if (players.size() == 1 && has_scored_bye(tournament, players[0]))
            return refusal::second_bye();
    }
    if (found != 2) return refusal::no_such_member();
    return draft;
}

}  // namespace gomoku
