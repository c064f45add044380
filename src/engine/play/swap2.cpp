#include "swap2.hpp"

#include <algorithm>
#include <cstdlib>

#include "engine/board/random.hpp"

namespace gomoku::engine {
namespace {

/// Within this margin, the opener probably knows the position better than our search can.
constexpr int even_margin = 30;

/// Gives the first of `searches` searches an even share of the remaining time.
Limits split_time(Limits limits, int searches) {
    const Instant now = std::chrono::steady_clock::now();
    if (limits.deadline) limits.deadline = now + (*limits.deadline - now) / searches;
    limits.enough.reset();
    limits.whim = 0;
    return limits;
}

Limits split_nodes(Limits limits, int searches) {
    if (limits.nodes) *limits.nodes /= searches;
    return limits;
}

Setup with_random_stones(Setup setup, std::size_t stones, Random& random) {
    while (setup.stones.size() < stones) {
        const Point near = setup.stones.empty() ? Point{setup.width / 2, setup.height / 2}
                                                : setup.stones.front().point;
        const Point point{std::clamp(near.x + random.between(-5, 5), 0, setup.width - 1),
                          std::clamp(near.y + random.between(-5, 5), 0, setup.height - 1)};
        if (std::ranges::count(setup.stones, point, &Setup::Stone::point) == 0) setup.play(point);
    }
    return setup;
}

}  // namespace

std::vector<Point> propose_opening(Engine& engine, Setup setup, std::size_t stones,
                                   const Limits& limits) {
    constexpr int tries = 24;
    Random random(limits.seed);
    Setup best;
    int best_lead = win_score + 1;
    for (int left = tries; left > 0; --left) {
        Setup trial = with_random_stones(setup, stones, random);
        const Analysis analysis =
            engine.search(trial, split_time(split_nodes(limits, tries), left));
        if (std::abs(analysis.score) >= best_lead) continue;
        best_lead = std::abs(analysis.score);
        best = std::move(trial);
    }
    std::vector<Point> added;
    for (std::size_t i = setup.stones.size(); i < stones; ++i)
        added.push_back(best.stones[i].point);
    return added;
}

Swap2Choice choose_colour(Engine& engine, const Setup& setup, const Limits& limits) {
    const bool may_place_two = setup.stones.size() == 3;
    const int searches = may_place_two ? 2 : 1;
    const Limits half = split_nodes(limits, searches);
    const Analysis for_white = engine.search(setup, split_time(half, searches));
    if (may_place_two && std::abs(for_white.score) < even_margin) {
        return {Option::place_two, propose_opening(engine, setup, 5, half)};
    }
    if (for_white.score < 0) return {Option::black, {}};
    return {Option::white, {for_white.move().value()}};
}

}  // namespace gomoku::engine
