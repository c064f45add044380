#include <iostream>

#include "commands.hpp"
#include "parallel.hpp"
#include "training_files.hpp"

namespace gomoku::engine::training {

int play_command(const cli::Arguments& arguments) {
    po::options_description options("Options", 100);
    auto add = options.add_options();
    add("out", po::value<std::string>()->value_name("FILE"), "where to write the games");
    add("weights", po::value<std::string>()->value_name("FILE"),
        "the network that plays; by default, the shipped one");
    add("games", cli::number(10'000), "to play");
    add("nodes", cli::number(800), "nodes searched for each move");
    add("seed", cli::number(1), "give each file its own");
    add("threads", cli::number(core_count()), "they change only the speed");
    const cli::Help help{
        "Usage: gomoku-train play --out FILE [options]\n"
        "Plays the engine against itself, and keeps each search's move and score for 'fit'.",
        "Examples:\n  gomoku-train play --seed 2 --out build/2.games"};
    po::variables_map values;
    if (!cli::parse(arguments, options, help, values)) return 0;
    if (!values.contains("out")) throw cli::UsageError("--out needs the name of a file");
    const int count = cli::bounded(values, "games", 1, 10'000'000);
    const int nodes = cli::bounded(values, "nodes", 100, 10'000'000);
    const int threads = threads_from(values);
    const std::uint64_t seed = mix64(values["seed"].as<int>());
    const auto loaded =
        values.contains("weights") ? load_weights(values["weights"].as<std::string>()) : nullptr;

    // A file that cannot be written is found out before the games are played.
    const auto& out = values["out"].as<std::string>();
    if (!std::filesystem::exists(out)) save_games(out, {});
    std::vector<SelfPlayGame> games(count);
    in_parallel(count, threads, [&](int game) {
        games[game] = play_self_play_game(loaded ? *loaded : shipped_weights(), nodes, seed + game);
    });
    save_games(out, games);
    std::cout << "played " << count << '\n';
    return 0;
}

}  // namespace gomoku::engine::training
