// Plays the computer's levels against each other, in two seats or three.

#include <atomic>
#include <functional>
#include <iomanip>
#include <iostream>

#include "gomoku/cli/command_line.hpp"
#include "gomoku/engine/player.hpp"

#include "engine/eval/weights.hpp"
#include "engine/training/match.hpp"
#include "engine/training/parallel.hpp"
#include "lookahead_player.hpp"

namespace gomoku::bench {
namespace {

using engine::Random;
using engine::training::in_parallel;
using engine::training::play_out;
using engine::training::Player;

/// Level 0 is the simple player.
Player at_level(int level, std::uint64_t seed) {
    const auto random = std::make_shared<Random>(seed);
    if (level == 0) return [random](const Game& game) { return one_ply_move(game, *random); };
    const auto own = std::make_shared<engine::Engine>(std::size_t{16} << 20);
    return [own, level, random](const Game& game) {
        return std::get<Move>(engine::reply(*own, game, {.level = level, .seed = random->next()}));
    };
}

std::string name_of_level(int level) {
    return level == 0 ? "one-move lookahead" : "level " + std::to_string(level);
}

void two_seats(int level, int opponent, int games, int threads) {
    const engine::training::MatchScore result = engine::training::play_match(
        {.pairs = (games + 1) / 2,
         .opening_weights = engine::shipped_weights(),
         .threads = threads},
        std::bind_front(at_level, level), std::bind_front(at_level, opponent));
    std::cout << "level " << level << " against " << name_of_level(opponent) << ": "
              << 100 * result.score() << "% ± " << 100 * result.error() << '\n'
              << std::flush;
}

/// The level takes each seat in turn, against two of the opponent's.
void three_seats(int level, int opponent, int games, int threads) {
    std::atomic<int> won = 0;
    std::atomic<int> lost = 0;
    in_parallel(games, threads, [&](int index) {
        Random random(index);
        const std::size_t seat = index % 3;
        std::vector<Player> seats(3, at_level(opponent, random.next()));
        seats[seat] = at_level(level, random.next());
        const auto winner = play_out(Game({.size = 19}, {Seat{0}, Seat{1}, Seat{2}}), seats);
        if (winner) ++(winner == seat ? won : lost);
    });
    std::cout << "level " << level << " against two of " << name_of_level(opponent) << ": won "
              << won << ", lost " << lost << ", drawn " << games - won - lost << '\n'
              << std::flush;
}

int measure(const cli::Arguments& arguments) {
    namespace po = cli::po;
    po::options_description options("Options", 100);
    auto add = options.add_options();
    add("games", cli::number(100), "for each figure");
    add("from", po::value<int>()->value_name("LEVEL")->default_value(1), "the lowest to measure");
    add("to", po::value<int>()->value_name("LEVEL")->default_value(engine::top_level),
        "the highest");
    add("three", "play three-seat games instead");
    add("simple", "play against one-move lookahead, and not the level below");
    add("threads", cli::number(2), "games at once");
    po::variables_map values;
    const cli::Help help{"Usage: bench-levels [options]\nMeasures the computer's levels.",
                         "Examples:\n  bench-levels --three --from 6 --to 6"};
    if (!cli::parse(arguments, options, help, values)) return 0;
    const int games = cli::bounded(values, "games", 1, 1'000'000);
    const int threads = cli::bounded(values, "threads", 1, 1024);
    const int last = cli::bounded(values, "to", 1, engine::top_level);

    std::cout << std::fixed << std::setprecision(0);
    for (int level = cli::bounded(values, "from", 1, last); level <= last; ++level) {
        const int opponent = values.contains("simple") ? 0 : level - 1;
        (values.contains("three") ? three_seats : two_seats)(level, opponent, games, threads);
    }
    return 0;
}

}  // namespace
}  // namespace gomoku::bench

int main(int argc, char** argv) {
    return gomoku::cli::run_program("bench-levels", argc, argv, gomoku::bench::measure);
}
