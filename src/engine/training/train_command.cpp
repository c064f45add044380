#include <iostream>

#include "commands.hpp"
#include "parallel.hpp"
#include "training_run.hpp"

namespace gomoku::engine::training {

int train_command(const cli::Arguments& arguments) {
    po::options_description options("Options", 100);
    auto add = options.add_options();
    add("out", po::value<std::string>()->value_name("FILE")->default_value("weights.bin"),
        "where to write the weights after each round");
    add("state", po::value<std::string>()->value_name("FOLDER"),
        "keep each round here, and go on from the last that it holds");
    add("rounds", cli::number(30), "rounds of self-play, fitting and a match");
    add("games", cli::number(4000), "games a round; the first few rounds have fewer");
    add("nodes", cli::number(800), "nodes searched for each move");
    add("seed", cli::number(1), "the same seed gives the same weights");
    add("threads", cli::number(core_count()), "they change only the speed");
    const cli::Help help{
        "Usage: gomoku-train [options]\nLearns the engine's weights from self-play.\n\n"
        "Other commands, each with its own --help:\n"
        "  gomoku-train play       writes a file of self-play games\n"
        "  gomoku-train fit        fits a network to such files\n"
        "  gomoku-train match      plays two builds until a test tells which is stronger\n"
        "  gomoku-train openings   prints balanced openings for a match\n"
        "  gomoku-train chances    fits winning chances to the results of games",
        "Examples:\n  gomoku-train --state build/training --out build/weights.bin"};
    po::variables_map values;
    if (!cli::parse(arguments, options, help, values)) return 0;

    TrainingConfig config{.games = cli::bounded(values, "games", 1, 1'000'000),
                          .nodes = cli::bounded(values, "nodes", 100, 10'000'000),
                          .seed = values["seed"].as<int>(),
                          .rounds = cli::bounded(values, "rounds", 0, 1000),
                          .threads = threads_from(values),
                          .out = values["out"].as<std::string>()};
    if (config.out.empty()) throw cli::UsageError("--out needs the name of a file");
    if (values.contains("state")) config.state = values["state"].as<std::string>();
    run_training(config, std::cout);
    return 0;
}

}  // namespace gomoku::engine::training
