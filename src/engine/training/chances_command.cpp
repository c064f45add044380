#include <iomanip>
#include <iostream>

#include "gomoku/engine/engine.hpp"

#include "chances.hpp"
#include "commands.hpp"
#include "engine/board/random.hpp"
#include "parallel.hpp"

namespace gomoku::engine::training {
namespace {

/// From the side of the player who is ahead, in bands of ten points.
void show_bands(std::span<const Forecast> forecasts) {
    struct Band {
        int count = 0;
        double said = 0;
        double scored = 0;
    };
    std::array<Band, 5> bands{};
    for (const auto& [score, result] : forecasts) {
        const double chance = winning_chance(std::abs(score));
        Band& band = bands[std::min(static_cast<int>(10 * chance) - 5, 4)];
        ++band.count;
        band.said += chance;
        band.scored += score < 0 ? 1 - result : result;
    }
    for (const auto& [count, said, scored] : bands) {
        if (count == 0) continue;
        std::cout << std::fixed << std::setprecision(0) << "said " << 100 * said / count
                  << "%, scored " << 100 * scored / count << "%, in " << count << " positions\n";
    }
}

}  // namespace

int chances_command(const cli::Arguments& arguments) {
    po::options_description options("Options", 100);
    auto add = options.add_options();
    add("games", number(600), "to play");
    add("nodes", number(10'000), "nodes searched for each move");
    add("seed", number(1), "it chooses the openings");
    add("threads", number_of_threads(), "they change only the speed");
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

    std::vector<std::vector<Forecast>> games(count);
    in_parallel(count, cli::bounded(values, "threads", 1, 1024),
                [&](int game) { games[game] = forecasts_in_game(nodes, seed + game); });
    std::vector<Forecast> all;
    for (const auto& game : games) all.insert(all.end(), game.begin(), game.end());
    show_bands(all);
    std::cout << "points_per_logit is " << points_per_logit << ", and these games give "
              << fitted_points_per_logit(all) << '\n';
    return 0;
}

}  // namespace gomoku::engine::training
