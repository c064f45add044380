#include <iomanip>
#include <iostream>

#include "gomoku/engine/engine.hpp"

#include "chances.hpp"
#include "commands.hpp"
#include "engine/board/random.hpp"
#include "parallel.hpp"

namespace gomoku::engine::training {
namespace {

/// A calibration table, for the player who is ahead, in bins of ten percentage points.
void print_calibration(std::span<const Prediction> predictions) {
    struct Bin {
        int count = 0;
        double predicted = 0;
        double actual = 0;
    };
    std::array<Bin, 5> bins{};
    for (const auto& [score, result] : predictions) {
        const double chance = winning_chance(std::abs(score));
        Bin& bin = bins[std::min(static_cast<int>(10 * chance) - 5, 4)];
        ++bin.count;
        bin.predicted += chance;
        bin.actual += score < 0 ? 1 - result : result;
    }
    for (const auto& [count, predicted, actual] : bins) {
        if (count == 0) continue;
        std::cout << std::fixed << std::setprecision(0) << "said " << 100 * predicted / count
                  << "%, scored " << 100 * actual / count << "%, in " << count << " positions\n";
    }
}

}  // namespace

int chances_command(const cli::Arguments& arguments) {
    po::options_description options("Options", 100);
    auto add = options.add_options();
    add("games", cli::number(600), "to play");
    add("nodes", cli::number(10'000), "nodes searched for each move");
    add("seed", cli::number(1), "it chooses the openings");
    add("threads", cli::number(core_count()), "they change only the speed");
    const cli::Help help{
        "Usage: gomoku-train chances [options]\n"
        "Plays the engine against itself, compares the winning chances that it gave with the\n"
        "results, and fits points_per_logit to them.",
        "Examples:\n  gomoku-train chances --seed 2"};
    po::variables_map values;
    if (!cli::parse(arguments, options, help, values)) return 0;
    const int count = cli::bounded(values, "games", 20, 1'000'000);
    const int nodes = cli::bounded(values, "nodes", 100, 10'000'000);
    const std::uint64_t seed = mix64(values["seed"].as<int>());

    std::vector<std::vector<Prediction>> games(count);
    in_parallel(count, threads_from(values),
                [&](int game) { games[game] = predictions_in_game(nodes, seed + game); });
    std::vector<Prediction> all;
    for (const auto& game : games) all.insert(all.end(), game.begin(), game.end());
    print_calibration(all);
    std::cout << "points_per_logit is " << points_per_logit << ", and these games give "
              << fitted_points_per_logit(all) << '\n';
    return 0;
}

}  // namespace gomoku::engine::training
