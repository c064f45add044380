#include "standings.hpp"

#include <algorithm>
#include <functional>
#include <stdexcept>
#include <tuple>

namespace gomoku {
namespace {

auto main_scores(const Standing& player) {
    return std::tuple(player.points, player.buchholz, player.berger);
}

auto all_scores(const Standing& player) {
    return std::tuple(main_scores(player), player.direct_encounter, player.wins);
}

}  // namespace

Standings::Standings(const Tournament& tournament)
    : rounds_(tournament.played.size()),
      numbers_(tournament.entrants.size()),
      cells_(tournament.entrants.size() * rounds_) {
    for (const auto& [member, entrant] : tournament.entrants) {
        order_.push_back(members_.size());
        members_.push_back(member);
        seeds_.push_back(entrant.seed);
    }
    for (int round = 1; round <= tournament.round(); ++round) {
        for (int board = 1; const Pairing* pairing = tournament.pairing(round, board); ++board)
            record(round, board, *pairing);
    }
    rank();
}

void Standings::update(int round, int board, const Pairing& pairing) {
    record(round, board, pairing);
    rank();
}

std::size_t Standings::index_of(MemberId member) const {
    const auto found = std::ranges::lower_bound(members_, member);
    if (found == members_.end() || *found != member) throw std::out_of_range("not an entrant");
    return found - members_.begin();
}

void Standings::record(int round, int board, const Pairing& pairing) {
    for (std::size_t seat = 0; seat < pairing.players.size(); ++seat) {
        Cell& cell = cells_[index_of(pairing.players[seat]) * rounds_ + round - 1];
        cell = {board};
        if (!pairing.is_decided()) continue;
        cell.points = static_cast<float>(pairing.points[seat]);
        if (!pairing.is_bye())
            cell.opponent = static_cast<std::uint32_t>(index_of(pairing.players[1 - seat]));
    }
}

std::vector<Standing> Standings::count_scores() const {
    std::vector<Standing> scores(members_.size());
    for (std::size_t player = 0; player < scores.size(); ++player) {
        scores[player].member = members_[player];
        for (const Cell& cell : cells_of(player)) scores[player].points += cell.points;
    }
    for (std::size_t player = 0; player < scores.size(); ++player) {
        for (const Cell& cell : cells_of(player)) {
            if (!cell.opponent) continue;
            scores[player].buchholz += scores[*cell.opponent].points;
            scores[player].berger += cell.points * scores[*cell.opponent].points;
            scores[player].wins += cell.points == 1 ? 1 : 0;
        }
    }
    return scores;
}

void Standings::order_by_direct_encounter(std::span<std::size_t> tied,
                                          std::vector<Standing>& scores) const {
    if (tied.size() == 1 || tied.size() > rounds_ + 1) return;
    std::size_t meetings = 0;
    for (const std::size_t player : tied) {
        for (const Cell& cell : cells_of(player)) {
            if (!cell.opponent || std::ranges::count(tied, *cell.opponent) == 0) continue;
            scores[player].direct_encounter += cell.points;
            ++meetings;
        }
    }
    if (meetings != tied.size() * (tied.size() - 1)) {
        for (const std::size_t player : tied) scores[player].direct_encounter = 0;
        return;
    }
    std::ranges::stable_sort(tied, std::greater(),
                             [&](std::size_t player) { return scores[player].direct_encounter; });
}

void Standings::rank() {
    std::vector<Standing> scores = count_scores();
    const auto main_scores_of = [&](std::size_t player) { return main_scores(scores[player]); };
    std::ranges::sort(order_, {}, [&](std::size_t player) {
        const Standing& own = scores[player];
        return std::tuple(-own.points, -own.buchholz, -own.berger, -own.wins, seeds_[player],
                          player);
    });
    for (auto next = order_.begin(); next != order_.end();) {
        const auto end = std::find_if(next, order_.end(), [&](std::size_t player) {
            return main_scores_of(player) != main_scores_of(*next);
        });
        order_by_direct_encounter({next, end}, scores);
        next = end;
    }
    rows.resize(order_.size());
    for (int i = 0; i < std::ssize(rows); ++i) {
        rows[i] = scores[order_[i]];
        const bool is_tied = i > 0 && all_scores(rows[i]) == all_scores(rows[i - 1]);
        rows[i].place = is_tied ? rows[i - 1].place : i + 1;
        numbers_[order_[i]] = i + 1;
    }
}

}  // namespace gomoku
