#include "standings.hpp"

#include <algorithm>
#include <span>
#include <tuple>

namespace gomoku {
namespace {

/// Calls `visit(opponent, points)` for each of the player's decided games.
template <class Visit>
void for_each_result(const Tournament& tournament, const Standing& player, Visit visit) {
    for (int round = 1; round <= tournament.round(); ++round) {
        const Pairing* pairing = tournament.pairing(round, player.boards[round - 1]);
        if (!pairing || pairing->is_bye() || !pairing->is_decided()) continue;
        const std::size_t seat = pairing->seat_of(player.member).value();
        visit(pairing->players[1 - seat], pairing->points[seat]);
    }
}

std::map<MemberId, Standing> scores_of(const Tournament& tournament) {
    std::map<MemberId, Standing> scores;
    for (const auto& [member, entrant] : tournament.entrants)
        scores[member] = {.member = member, .boards = std::vector<int>(tournament.played.size())};
    for (int round = 1; round <= tournament.round(); ++round) {
        for (int board = 1; const Pairing* pairing = tournament.pairing(round, board); ++board) {
            for (std::size_t seat = 0; seat < pairing->players.size(); ++seat) {
                Standing& player = scores.at(pairing->players[seat]);
                player.boards[round - 1] = board;
                if (pairing->is_decided()) player.points += pairing->points[seat];
            }
        }
    }
    return scores;
}

void count_direct_encounters(const Tournament& tournament, std::span<Standing> tied) {
    if (std::ssize(tied) > tournament.round() + 1) return;
    std::size_t meetings = 0;
    for (Standing& player : tied) {
        for_each_result(tournament, player, [&](MemberId opponent, double points) {
            if (std::ranges::count(tied, opponent, &Standing::member) == 0) return;
            player.direct_encounter += points;
            ++meetings;
        });
    }
    if (meetings == tied.size() * (tied.size() - 1)) return;
    for (Standing& player : tied) player.direct_encounter = 0;
}

auto main_scores(const Standing& player) {
    return std::tuple(player.points, player.buchholz, player.berger);
}

auto all_scores(const Standing& player) {
    return std::tuple(main_scores(player), player.direct_encounter, player.wins);
}

}  // namespace

Standings::Standings(const Tournament& tournament) {
    const std::map<MemberId, Standing> scores = scores_of(tournament);
    for (const auto& [member, score] : scores) {
        Standing& player = rows.emplace_back(score);
        for_each_result(tournament, player, [&](MemberId opponent, double points) {
            player.buchholz += scores.at(opponent).points;
            player.berger += points * scores.at(opponent).points;
            if (points == 1) ++player.wins;
        });
    }
    std::ranges::stable_sort(
        rows, {}, [&](const Standing& each) { return tournament.entrants.at(each.member).seed; });
    std::ranges::stable_sort(rows, std::greater(), main_scores);
    for (auto next = rows.begin(); next != rows.end();) {
        const auto tied = std::ranges::equal_range(next, rows.end(), main_scores(*next),
                                                   std::greater(), main_scores);
        count_direct_encounters(tournament, tied);
        next = tied.end();
    }
    std::ranges::stable_sort(rows, std::greater(), all_scores);
    for (int i = 0; i < std::ssize(rows); ++i) {
        const bool is_tied = i > 0 && all_scores(rows[i]) == all_scores(rows[i - 1]);
        rows[i].place = is_tied ? rows[i - 1].place : i + 1;
        numbers_[rows[i].member] = i + 1;
    }
}

}  // namespace gomoku
