#include "chances.hpp"

#include <algorithm>
#include <cmath>

#include "openings.hpp"
#include "self_play.hpp"

namespace gomoku::engine::training {

std::vector<Forecast> forecasts_in_game(std::uint64_t nodes, std::uint64_t seed) {
    constexpr Balance undecided{.nodes = 2000, .greatest_lead = 300};
    // Without a limit, a few long draws would outweigh all the other games.
    constexpr std::size_t most_forecasts = 60;
    Engine engine(std::size_t{8} << 20);
    Random random(seed);
    const Rules rules = drawn_rules(random);
    Setup setup = balanced_opening(engine, rules, undecided, random);
    std::vector<Forecast> forecasts;
    // For the player to move when the game ends.
    double result = 0.5;
    while (setup.stones.size() < longest_game) {
        const Analysis analysis = engine.search(setup, {.nodes = nodes});
        if (is_win(std::abs(analysis.score))) result = analysis.score > 0 ? 1 : 0;
        if (is_win(std::abs(analysis.score)) || !analysis.move()) break;
        forecasts.push_back({analysis.score});
        setup.play(*analysis.move());
    }
    for (std::size_t i = forecasts.size(); i-- > 0;) forecasts[i].result = result = 1 - result;
    forecasts.resize(std::min(forecasts.size(), most_forecasts));
    return forecasts;
}

/// The likelihood has one peak, so this bisects on its slope.
int fitted_points_per_logit(std::span<const Forecast> forecasts) {
    double least = 20;
    double most = 2000;
    while (most - least > 0.1) {
        const double points = (least + most) / 2;
        double boldness = 0;
        for (const auto& [score, result] : forecasts) {
            boldness += score * (1 / (1 + std::exp(-score / points)) - result);
        }
        (boldness > 0 ? least : most) = points;
    }
    return static_cast<int>(std::lround(least));
}

}  // namespace gomoku::engine::training
