#include "chances.hpp"

#include <algorithm>
#include <cmath>

#include "openings.hpp"
#include "self_play.hpp"

namespace gomoku::engine::training {

std::vector<Prediction> predictions_in_game(std::uint64_t nodes, std::uint64_t seed) {
    constexpr Balance undecided{.nodes = 2000, .max_lead = 300};
    // Without a limit, a few long draws would outweigh all the other games.
    constexpr std::size_t max_predictions = 60;
    Engine engine(std::size_t{8} << 20);
    Random random(seed);
    const Rules rules = random_rules(random);
    Setup setup = balanced_opening(engine, rules, undecided, random);
    std::vector<Prediction> predictions;
    // For the player to move when the game ends.
    double result = 0.5;
    while (setup.stones.size() < max_game_length) {
        const Analysis analysis = engine.search(setup, {.nodes = nodes});
        if (is_win(std::abs(analysis.score))) result = analysis.score > 0 ? 1 : 0;
        if (is_win(std::abs(analysis.score)) || !analysis.move()) break;
        predictions.push_back({analysis.score});
        setup.play(*analysis.move());
    }
    for (std::size_t i = predictions.size(); i-- > 0;) predictions[i].result = result = 1 - result;
    predictions.resize(std::min(predictions.size(), max_predictions));
    return predictions;
}

/// The likelihood has one peak, so this bisects on its slope.
int fitted_points_per_logit(std::span<const Prediction> predictions) {
    double least = 20;
    double most = 2000;
    while (most - least > 0.1) {
        const double points = (least + most) / 2;
        double slope = 0;
        for (const auto& [score, result] : predictions) {
            slope += score * (1 / (1 + std::exp(-score / points)) - result);
        }
        (slope > 0 ? least : most) = points;
    }
    return static_cast<int>(std::lround(least));
}

}  // namespace gomoku::engine::training
