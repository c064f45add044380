#include "openings.hpp"

#include <algorithm>
#include <cstdlib>

namespace gomoku::engine::training {

Rules random_rules(Random& random) {
    const int roll = random.below(100);
    if (roll < 45) return {};
    if (roll < 57) return {.size = 20};
    return {.rule = roll < 75 ? Rule::standard : roll < 96 ? Rule::renju : Rule::caro};
}

Setup random_opening(const Rules& rules, Random& random) {
    Setup setup{rules.size, rules.size, variant_of(rules.rule)};
    const int last = rules.size - 1;
    const Point middle{random.between(1, last - 1), random.between(1, last - 1)};
    const int spread = random.between(2, 4);
    const auto stones = static_cast<std::size_t>(random.between(2, 7));
    while (setup.stones.size() < stones) {
        const Point point{std::clamp(middle.x + random.between(-spread, spread), 0, last),
                          std::clamp(middle.y + random.between(-spread, spread), 0, last)};
        if (std::ranges::count(setup.stones, point, &Setup::Stone::point) == 0) setup.play(point);
    }
    return setup;
}

Setup balanced_opening(Engine& engine, const Rules& rules, const Balance& balance, Random& random) {
    constexpr int max_tries = 200;
    // Most random openings are far from balanced, which a search to depth 1 shows cheaply.
    constexpr int prefilter_margin = 60;
    Setup best;
    int best_lead = win_score + 1;
    for (int left = max_tries; left > 0 && best_lead > balance.max_lead; --left) {
        Setup setup = random_opening(rules, random);
        int lead = std::abs(engine.search(setup, {.depth = 1}).score);
        if (lead <= balance.max_lead + prefilter_margin) {
            lead = std::abs(engine.search(setup, {.nodes = balance.nodes}).score);
        }
        if (lead >= best_lead) continue;
        best_lead = lead;
        best = std::move(setup);
    }
    return best;
}

}  // namespace gomoku::engine::training
