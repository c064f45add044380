#include "openings.hpp"

#include <algorithm>
#include <cstdlib>

namespace gomoku::engine::training {

Rules drawn_rules(Random& random) {
    const int lot = random.below(100);
    if (lot < 45) return {};
    if (lot < 57) return {.size = 20};
    return {.rule = lot < 75 ? Rule::standard : lot < 96 ? Rule::renju : Rule::caro};
}

Setup scattered_opening(const Rules& rules, Random& random) {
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
    constexpr int most_tries = 200;
    // Most are plainly lopsided, and a glimpse shows it.
    constexpr int margin_of_glimpse = 60;
    Setup best;
    int least_lead = win_score + 1;
    for (int left = most_tries; left > 0 && least_lead > balance.greatest_lead; --left) {
        Setup setup = scattered_opening(rules, random);
        int lead = std::abs(engine.search(setup, {.depth = 1}).score);
        if (lead <= balance.greatest_lead + margin_of_glimpse) {
            lead = std::abs(engine.search(setup, {.nodes = balance.nodes}).score);
        }
        if (lead >= least_lead) continue;
        least_lead = lead;
        best = std::move(setup);
    }
    return best;
}

}  // namespace gomoku::engine::training
