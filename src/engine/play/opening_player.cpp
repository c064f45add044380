#include "opening_player.hpp"

#include <cstdlib>

namespace gomoku::engine {
namespace {

/// Within this margin, the opener probably knows the position better than our search can.
constexpr int even_margin = 30;
/// Costs this close count as alike, so that openings vary.
constexpr int opening_noise = 20;
/// One position needs far less than the many that the other steps compare. This is for one
/// stone: with more, a shallower search tells who is ahead.
constexpr double lone_search_share = 0.24;
/// A named opening's score swings by this much between searches. Few are nearer to even than that,
/// and always playing those would make the computer easy to prepare for.
constexpr int named_opening_margin = 60;
constexpr int most_declared = 10;
constexpr int likely_stones_tried = 12;
constexpr std::size_t even_stones_tried = 64;
/// A stone that is placed at random stays this near to the centre, or to the first stone, so that
/// the last one can tip the balance either way.
constexpr int first_stone_reach = 4;
constexpr int later_stone_reach = 2;
constexpr int last_stone_reach = 6;

/// The steps that follow the first choice among these. There must be one.
std::span<const RuleStep> after_choice(std::span<const RuleStep> ahead) {
    return ahead.subspan(find_step(ahead, StepKind::choice) - ahead.data() + 1);
}

/// Whether a stone, and another chance to swap, follow the first choice.
bool can_be_evened_later(std::span<const RuleStep> ahead) {
    return find_step(after_choice(ahead), StepKind::choice) != nullptr;
}

/// How many fifth moves the chooser may propose instead of choosing; 0 if they may not.
int proposals_instead(const RuleStep& choice) {
    const RuleStep* step = find_step(choice.branch(), StepKind::proposals);
    return step ? step->count : 0;
}

int distance_from_even(int score) {
    return std::abs(score);
}

template <class T>
void shuffle(std::vector<T>& items, Random& random) {
    for (int left = static_cast<int>(items.size()); left > 1; --left)
        std::swap(items[left - 1], items[random.below(left)]);
}

}  // namespace

GameAction OpeningPlayer::act(const Setup& setup, const OpeningState& opening, double share) {
    const OpeningAsk ask = opening.ask();
    switch (ask.step) {
        case StepKind::stone: return Move(stone(setup, opening, share));
        case StepKind::choice: return choice(setup, opening, share);
        case StepKind::number: return declaration(setup, ask.count, share);
        case StepKind::proposals: return proposal(setup, ask.count, share);
        case StepKind::selection: break;
    }
    return Move(search_.least_costly(
        setup, ask.proposals, share,
        [&](const Setup& kept, double part) { return search_.score(kept, 0, part); }));
}

Point OpeningPlayer::stone(const Setup& setup, const OpeningState& opening, double share) {
    if (opening.colours_settled()) return strong_stone(setup, opening, share);
    const OpeningAsk ask = opening.ask();
    const Steps rest = opening.steps_left().subspan(1);
    // Any stone will do while a later one can make the position even.
    if (ask.count > 1 || (can_be_evened_later(rest) && proposals_instead(rest.front()) == 0))
        return random_points(setup, ask.zone,
                             setup.stones.empty() ? first_stone_reach : later_stone_reach)
            .front();

    const bool proposals_follow =
        find_step(rest, StepKind::proposals) || proposals_instead(rest.front()) > 0;
    std::vector<Point> points = search_.likely_moves(setup, likely_stones_tried, ask.zone);
    // Against several fifth moves only a good stone holds. Otherwise a poor one may be the even
    // one.
    if (!proposals_follow) {
        for (const Point point : random_points(
                 setup, ask.zone, setup.stones.empty() ? Board::max_size : last_stone_reach)) {
            if (points.size() < even_stones_tried && std::ranges::count(points, point) == 0)
                points.push_back(point);
        }
    }
    return search_.least_costly(setup, points, share, [&](const Setup& placed, double part) {
        return imbalance(placed, rest, part) + random_.below(opening_noise);
    });
}

Point OpeningPlayer::strong_stone(const Setup& setup, const OpeningState& opening, double share) {
    const int sign = setup.to_move == Colour::black ? -1 : 1;
    return search_.least_costly(
        setup, search_.likely_moves(setup, likely_stones_tried, opening.ask().zone), share,
        [&](const Setup& placed, double part) {
            return sign * search_.score(placed, opening.proposals_due(), part) +
                   random_.below(opening_noise);
        });
}

Option OpeningPlayer::choice(const Setup& setup, const OpeningState& opening, double share) {
    const Steps ahead = opening.steps_left();
    const RuleStep& step = ahead.front();
    const int offers = proposals_instead(step);
    if (offers > 0 && search_.score(setup, offers, share) > even_margin) return *step.third_option;
    if (can_be_evened_later(ahead)) {
        if (setup.stones.size() < named_opening_stones)
            return random_.percent(50) ? Option::black : Option::white;
        // Whoever places the next stone can at best make it even, and may fail to.
        return ahead[1].by == Colour::black ? Option::white : Option::black;
    }
    const int proposals = opening.proposals_due();
    if (proposals == 0) share *= lone_search_share / static_cast<double>(setup.stones.size());
    const int score = search_.score(setup, proposals, share);
    if (step.third_option && distance_from_even(score) < even_margin) return *step.third_option;
    return score > 0 ? Option::black : Option::white;
}

Declaration OpeningPlayer::declaration(const Setup& setup, int most, double share) {
    const std::vector<int> scores =
        search_.scores_by_count(setup, std::min(most, most_declared), share);
    return {static_cast<int>(std::ranges::min_element(scores, {}, distance_from_even) -
                             scores.begin() + 1)};
}

Proposal OpeningPlayer::proposal(const Setup& setup, int count, double share) {
    Proposal made;
    for (const auto& fifth : search_.fifth_moves(setup, count, share))
        made.points.push_back(fifth.point);
    // Their order would tell the opponent which to keep.
    shuffle(made.points, random_);
    return made;
}

int OpeningPlayer::imbalance(const Setup& setup, Steps ahead, double share) {
    const RuleStep& next = ahead.front();
    if (const int offers = proposals_instead(next)) {
        // It is even enough if some fifth move is not bad for Black, but not so many are good.
        const std::vector<int> scores = search_.scores_by_count(setup, offers, share);
        return std::max({scores.back(), -scores.front(), 0});
    }
    if (next.kind == StepKind::number) {
        const std::vector<int> scores =
            search_.scores_by_count(setup, std::min(next.count, most_declared), share);
        return distance_from_even(std::ranges::min(scores, {}, distance_from_even));
    }
    const RuleStep* proposals = find_step(ahead, StepKind::proposals);
    if (!proposals) return distance_from_even(search_.score(setup, 0, share));
    return std::max(
        distance_from_even(search_.score(setup, proposals->count, share)) - named_opening_margin,
        0);
}

std::vector<Point> OpeningPlayer::random_points(const Setup& setup, std::optional<Zone> zone,
                                                int reach) {
    const Point near = setup.stones.empty() ? Point{setup.width / 2, setup.height / 2}
                                            : setup.stones.front().point;
    std::vector<Point> points;
    for (int i = 0; i < setup.width * setup.height; ++i) {
        const Point point{i % setup.width, i / setup.width};
        const bool allowed =
            zone ? zone->contains(point, setup.width)
                 : std::max(std::abs(point.x - near.x), std::abs(point.y - near.y)) <= reach;
        if (allowed && std::ranges::count(setup.stones, point, &Setup::Stone::point) == 0)
            points.push_back(point);
    }
    shuffle(points, random_);
    return points;
}

}  // namespace gomoku::engine
