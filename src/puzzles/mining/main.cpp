#include <algorithm>
#include <fstream>
#include <iostream>
#include <set>

#include "gomoku/cli/command_line.hpp"

#include "engine/training/parallel.hpp"
#include "miner.hpp"

namespace gomoku::puzzles {
namespace {

namespace po = cli::po;

/// The quotas change only between batches, so the number of threads does not matter.
constexpr int games_a_batch = 100;

std::vector<Puzzle> mine(Quotas quotas, std::uint64_t seed, int most_games, int threads) {
    std::vector<Puzzle> puzzles;
    std::set<std::string> ids;
    for (int played = 0; played < most_games && !quotas.are_met();) {
        std::vector<std::vector<Mined>> batch(std::min(games_a_batch, most_games - played));
        engine::training::in_parallel(static_cast<int>(batch.size()), threads, [&](int index) {
            const Rule rule = index % 2 == 0 ? Rule::freestyle : Rule::renju;
            if (quotas.wants(rule))
                batch[index] = mine_game(rule, (seed << 32) + played + index, quotas);
        });
        for (const std::vector<Mined>& game : batch) {
            for (const auto& [puzzle, kind] : game) {
                if (!quotas.wants(kind) || !ids.insert(puzzle.id()).second) continue;
                quotas.take(kind);
                puzzles.push_back(puzzle);
            }
        }
        played += static_cast<int>(batch.size());
        std::cerr << played << " games, " << puzzles.size() << " puzzles; wanted: " << quotas.text()
                  << '\n';
    }
    std::ranges::stable_sort(puzzles, {}, &Puzzle::rating);
    return puzzles;
}

int mine_command(const cli::Arguments& arguments) {
    po::options_description options("Options", 100);
    auto add = options.add_options();
    add("out,o", po::value<std::string>()->value_name("FILE")->required(), "where to write");
    add("seed", cli::number(1), "of the games");
    add("percent", cli::number(100), "how many puzzles, against those that are shipped");
    add("games", cli::number(100'000), "stop after so many games");
    add("threads", cli::number(engine::training::core_count()), "does not change the puzzles");
    po::variables_map values;
    const cli::Help help{
        "Usage: gomoku-mine -o FILE [options]\nMines puzzles from the engine's games.",
        "Examples:\n  gomoku-mine -o resources/puzzles/puzzles.txt"};
    if (!cli::parse(arguments, options, help, values)) return 0;
    const Quotas quotas(cli::bounded(values, "percent", 1, 10'000));
    const int seed = cli::bounded(values, "seed", 0, 1'000'000);
    const int games = cli::bounded(values, "games", 1, 100'000'000);
    const int threads = cli::bounded(values, "threads", 1, 256);

    const auto& path = values["out"].as<std::string>();
    // Appending nothing finds a bad path before the long run, and leaves an old file whole.
    if (!std::ofstream(path, std::ios::app)) throw std::runtime_error("cannot write " + path);
    const std::vector<Puzzle> puzzles = mine(quotas, seed, games, threads);
    std::ofstream file(path);
    for (const Puzzle& puzzle : puzzles) file << to_text(puzzle) << '\n';
    if (!file.flush()) throw std::runtime_error("cannot write " + path);
    return 0;
}

}  // namespace
}  // namespace gomoku::puzzles

int main(int argc, char** argv) {
    return gomoku::cli::run_program("gomoku-mine", argc, argv, gomoku::puzzles::mine_command);
}
