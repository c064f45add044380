#include "pairing.hpp"

#include <algorithm>
#include <cstdlib>
#include <ranges>
#include <tuple>
#include <unordered_map>

#include "matching.hpp"

namespace gomoku {
namespace {

// Each unit is more than all the smaller costs of 256 boards can add up to, so a criterion counts
// only between pairings that are equal in those above it.
constexpr std::int64_t per_uneven_opening = std::int64_t{1} << 17;
constexpr std::int64_t per_score_gap = std::int64_t{1} << 28;
constexpr std::int64_t per_bye_score = std::int64_t{1} << 44;
constexpr std::int64_t per_opening_breach = std::int64_t{1} << 51;
constexpr int widest_score_gap = 15;

/// What it would do to a player's openings to open the next game, or not to.
std::int64_t opening_cost(const Contestant& player, bool opens) {
    const std::vector<bool>& past = player.opened;
    const auto balance = 2 * std::ranges::count(past, true) - std::ssize(past) + (opens ? 1 : -1);
    const auto run = std::find(past.rbegin(), past.rend(), !opens) - past.rbegin();
    const bool is_worse = (balance > 0) == opens;
    if ((is_worse && std::abs(balance) > 2) || run >= 2) return per_opening_breach;
    return ((is_worse && std::abs(balance) == 2 ? 2 : 0) + run) * per_uneven_opening;
}

bool have_met(const Contestant& one, const Contestant& other) {
    return std::ranges::count(one.opponents, other.member) > 0;
}

/// Where it is all the same, the higher player opens on every other board.
std::vector<MemberId> opener_first(const Contestant& higher, const Contestant& lower,
                                   std::size_t board) {
    const std::int64_t as_given = opening_cost(higher, true) + opening_cost(lower, false);
    const std::int64_t reversed = opening_cost(higher, false) + opening_cost(lower, true);
    const bool higher_opens = as_given != reversed    ? as_given < reversed
                              : higher.opened.empty() ? board % 2 == 0
                                                      : !higher.opened.back();
    if (higher_opens) return {higher.member, lower.member};
    return {lower.member, higher.member};
}

/// The costs of a Swiss round, for players in order of score and then of seed.
class SwissCosts {
public:
    explicit SwissCosts(const std::vector<Contestant>& ranked) : ranked_(ranked) {
        for (const Contestant& each : ranked) {
            ++group_sizes_[each.half_points];
            as_opener_.push_back(opening_cost(each, true));
            as_second_.push_back(opening_cost(each, false));
        }
    }

    std::int64_t of_game(std::size_t higher, std::size_t lower) const {
        const int score = ranked_[higher].half_points;
        const int gap = std::min(score - ranked_[lower].half_points, widest_score_gap);
        const int best_distance = gap == 0 ? group_sizes_.at(score) / 2 : 1;
        return std::min(as_opener_[higher] + as_second_[lower],
                        as_second_[higher] + as_opener_[lower]) +
               per_score_gap * gap * gap +
               std::abs(static_cast<int>(lower - higher) - best_distance);
    }

    std::int64_t of_bye(std::size_t player) const {
        const Contestant& idle = ranked_[player];
        // One who has had a point without playing counts as two points higher.
        const int score =
            idle.half_points - ranked_.back().half_points + (idle.won_by_forfeit ? 4 : 0);
        return per_bye_score * score + 2 * static_cast<int>(ranked_.size() - 1 - player);
    }

private:
    const std::vector<Contestant>& ranked_;
    std::unordered_map<int, int> group_sizes_;
    std::vector<std::int64_t> as_opener_;
    std::vector<std::int64_t> as_second_;
};

bool are_to_meet(const Contestant& one, const Contestant& other) {
    return one.member != other.member && !(one.is_out && other.is_out) && !have_met(one, other);
}

int games_left(const Contestant& player, const std::vector<Contestant>& all) {
    return static_cast<int>(std::ranges::count_if(
        all, [&](const Contestant& other) { return are_to_meet(player, other); }));
}

/// Empty if two of that round have met already.
Draft berger_round(const std::vector<Contestant>& players, std::size_t round) {
    const std::size_t seats = players.size() + players.size() % 2;
    const std::size_t fixed = seats - 1;
    const auto turned = [&](std::size_t place) {
        return place == fixed ? place : (place + round * seats / 2) % fixed;
    };
    Draft draft;
    for (std::size_t board = 0; board < seats / 2; ++board) {
        std::size_t opener = turned(board);
        std::size_t other = turned(fixed - board);
        if (other == players.size()) continue;
        if (have_met(players[opener], players[other])) return {};
        if (board == 0 && round % 2 == 1) std::swap(opener, other);
        draft.push_back({players[opener].member, players[other].member});
    }
    return draft;
}

/// As many games as can be, and first for those who have the most left to play.
Draft fullest_round(const std::vector<Contestant>& players) {
    constexpr std::int64_t per_game = 1 << 16;
    std::vector<int> left;
    for (const Contestant& each : players) left.push_back(games_left(each, players));
    const auto is_game = [&](std::size_t one, std::size_t other) {
        return other < players.size() && are_to_meet(players[one], players[other]);
    };
    const std::size_t nodes = players.size() + players.size() % 2;
    std::vector<WeightedEdge> edges;
    for (std::size_t i = 0; i < nodes; ++i) {
        for (std::size_t j = i + 1; j < nodes; ++j) {
            edges.push_back(
                {i, j, is_game(i, j) ? per_game + (left[i] * left[i] + left[j] * left[j]) : 0});
        }
    }
    const std::vector<std::size_t> partners = max_weight_perfect_matching(nodes, edges).value();
    Draft draft;
    for (std::size_t i = 0; i < players.size(); ++i) {
        if (i < partners[i] && is_game(i, partners[i]))
            draft.push_back(opener_first(players[i], players[partners[i]], draft.size()));
    }
    return draft;
}

}  // namespace

std::vector<Contestant> contestants_of(const Tournament& tournament) {
    std::map<MemberId, Contestant> by_member;
    for (const auto& [member, entrant] : tournament.entrants) {
        by_member[member] = {.member = member,
                             .is_out = entrant.is_out(),
                             .rests = entrant.status == EntryStatus::bye};
    }
    for (const Pairing& pairing : tournament.played | std::views::join) {
        for (std::size_t seat = 0; seat < pairing.players.size(); ++seat) {
            Contestant& player = by_member.at(pairing.players[seat]);
            const int scored =
                pairing.is_decided() ? static_cast<int>(2 * pairing.points[seat]) : 0;
            player.half_points += scored;
            player.had_bye |= pairing.is_bye() && scored > 0;
            player.won_by_forfeit |= pairing.forfeit && scored == 2;
            if (pairing.is_bye()) continue;
            player.opponents.push_back(pairing.players[1 - seat]);
            player.opened.push_back(seat == 0);
        }
    }
    std::vector<Contestant> all;
    for (auto& [member, player] : by_member) {
        if (!player.is_out || !player.opponents.empty()) all.push_back(std::move(player));
    }
    std::ranges::stable_sort(
        all, {}, [&](const Contestant& each) { return tournament.entrants.at(each.member).seed; });
    return all;
}

std::optional<Draft> pair_swiss(std::vector<Contestant> contestants) {
    std::erase_if(contestants, [](const Contestant& each) { return each.is_out || each.rests; });
    if (contestants.size() < 2) return std::nullopt;
    std::ranges::stable_sort(contestants, std::greater(), &Contestant::half_points);
    const std::size_t count = contestants.size();
    const bool has_bye = count % 2 == 1;

    const SwissCosts costs(contestants);
    std::vector<WeightedEdge> edges;
    for (std::size_t i = 0; i < count; ++i) {
        for (std::size_t j = i + 1; j < count; ++j) {
            if (!have_met(contestants[i], contestants[j]))
                edges.push_back({i, j, -costs.of_game(i, j)});
        }
        if (has_bye && !contestants[i].had_bye) edges.push_back({i, count, -costs.of_bye(i)});
    }
    const auto partners = max_weight_perfect_matching(count + count % 2, edges);
    if (!partners) return std::nullopt;

    Draft draft;
    for (std::size_t i = 0; i < count; ++i) {
        if (const std::size_t j = (*partners)[i]; i < j && j < count)
            draft.push_back(opener_first(contestants[i], contestants[j], draft.size()));
    }
    if (has_bye) draft.push_back({contestants[(*partners)[count]].member});
    return draft;
}

std::optional<Draft> pair_round_robin(std::vector<Contestant> contestants, int round) {
    if (round_robin_rounds_left(contestants) == 0) return std::nullopt;
    std::erase_if(contestants, [](const Contestant& each) { return each.rests; });
    Draft draft = berger_round(contestants, round);
    if (draft.empty()) draft = fullest_round(contestants);
    for (const Contestant& each : contestants) {
        if (!each.is_out && std::ranges::count(draft | std::views::join, each.member) == 0)
            draft.push_back({each.member});
    }
    return draft;
}

int round_robin_rounds_left(const std::vector<Contestant>& contestants) {
    int most = 0;
    int seats = 0;
    int players = 0;
    for (const Contestant& each : contestants) {
        const int left = games_left(each, contestants);
        most = std::max(most, left);
        seats += left;
        if (left > 0) ++players;
    }
    const int seats_a_round = players - players % 2;
    return players == 0 ? 0 : std::max(most, (seats + seats_a_round - 1) / seats_a_round);
}

}  // namespace gomoku
