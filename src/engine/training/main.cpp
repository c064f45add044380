#include <fstream>
#include <iostream>

#include "gomoku/cli/command_line.hpp"

#include "fit.hpp"
#include "parallel.hpp"

namespace gomoku::engine::training {
namespace {

namespace po = cli::po;

/// Earlier games came from a much weaker player.
constexpr int rounds_remembered = 3;
constexpr int epochs = 8;

void save(const Weights& weights, const std::string& path) {
    std::ofstream file(path, std::ios::binary);
    file.write(reinterpret_cast<const char*>(&weights), sizeof weights);
    file.close();
    if (!file) throw std::runtime_error("cannot write " + path);
}

int train(const cli::Arguments& arguments) {
    po::options_description options("Options", 100);
    const auto number = [](int fallback) {
        return po::value<int>()->value_name("N")->default_value(fallback);
    };
    auto add = options.add_options();
    add("out", po::value<std::string>()->value_name("FILE")->default_value("weights.bin"),
        "where to write the weights after each round");
    add("rounds", number(5), "rounds of self-play and fitting");
    add("games", number(4000), "games in the last round; earlier rounds have fewer");
    add("nodes", number(1500), "nodes searched for each move");
    add("seed", number(1), "the same seed gives the same weights");
    add("threads", number(static_cast<int>(std::thread::hardware_concurrency())),
        "they change only the speed");
    const cli::Help help{
        "Usage: gomoku-train [options]\nLearns the engine's weights from self-play.",
        "Examples:\n  gomoku-train --out resources/engine/weights.bin"};
    po::variables_map values;
    if (!cli::parse(arguments, options, help, values)) return 0;
    const int rounds = cli::bounded(values, "rounds", 0, 1000);
    const int most_games = cli::bounded(values, "games", 1, 1'000'000);
    const int nodes = cli::bounded(values, "nodes", 100, 10'000'000);
    const int threads = cli::bounded(values, "threads", 1, 1024);
    const auto& path = values["out"].as<std::string>();

    Random random(values["seed"].as<int>());
    Model model;
    save(model.quantised(), path);
    std::vector<Lesson> lessons;
    const auto games_in = [&](int round) { return most_games * round / rounds + 1; };
    for (int round = 1; round <= rounds; ++round) {
        if (round > rounds_remembered) {
            lessons.erase(lessons.begin(), lessons.begin() + games_in(round - rounds_remembered));
        }
        const Weights weights = model.quantised();
        const std::size_t first = lessons.size();
        const std::uint64_t seed = random.next();
        lessons.resize(first + games_in(round));
        in_parallel(games_in(round), threads, [&](int game) {
            lessons[first + game] = play_itself(weights, nodes, seed + game);
        });
        const Loss loss = fit(model, lessons, epochs, threads, random);
        save(model.quantised(), path);
        std::cout << "round " << round << " of " << rounds << ": " << lessons.size()
                  << " games, loss " << loss.of_scores << " on scores and " << loss.of_moves
                  << " on moves\n"
                  << std::flush;
    }
    return 0;
}

}  // namespace
}  // namespace gomoku::engine::training

int main(int argc, char** argv) {
    return gomoku::cli::run_program("gomoku-train", argc, argv, gomoku::engine::training::train);
}
