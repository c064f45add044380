// Plays the computer's levels against each other, and against two simple players in three seats.

#include <atomic>
#include <cmath>
#include <functional>
#include <iomanip>
#include <iostream>

#include "gomoku/cli/command_line.hpp"
#include "gomoku/engine/player.hpp"

#include "engine/training/parallel.hpp"
#include "engine/training/self_play.hpp"
#include "lookahead_player.hpp"

namespace gomoku::bench {
namespace {

using engine::Random;
using engine::training::in_parallel;
using Mover = std::function<Move(const Game&)>;

Mover at_level(int level, Random& random) {
    const auto own = std::make_shared<engine::Engine>(std::size_t{16} << 20);
    return [own, level, &random](const Game& game) {
        return std::get<Move>(engine::reply(*own, game, {.level = level, .seed = random.next()}));
    };
}

Mover looking_one_ahead(Random& random) {
    return [&random](const Game& game) { return look_one_ahead(game, random); };
}

/// The winning seat, if any.
std::optional<std::size_t> play_out(Game game, const std::vector<Mover>& seats) {
    while (const auto turn = game.turn()) game.play(seats[turn->seat.index](game));
    if (game.winning_line().empty()) return std::nullopt;
    return game.moves().back().seat.index;
}

/// Each opening is played with both colours. Level 0 is the simple player.
void duel(int level, int rival, int games, int threads) {
    std::array<std::atomic<int>, 3> by_halves{};
    in_parallel(games, threads, [&](int index) {
        engine::Engine judge(std::size_t{1} << 20);
        Random for_opening(index / 2);
        Game game({}, {Seat{0}, Seat{1}});
        const engine::Setup opening =
            engine::training::balanced_opening(judge, engine::Variant::freestyle, for_opening);
        for (const auto& stone : opening.stones) game.play(stone.point);

        Random random(1000 + index);
        const std::size_t seat = index % 2;
        std::vector<Mover> seats(2,
                                 rival == 0 ? looking_one_ahead(random) : at_level(rival, random));
        seats[seat] = at_level(level, random);
        const auto winner = play_out(game, seats);
        ++by_halves[!winner ? 1 : winner == seat ? 2 : 0];
    });
    const double score = (by_halves[2] + by_halves[1] / 2.0) / games;
    const double variance = (by_halves[2] + by_halves[1] / 4.0) / games - score * score;
    std::cout << "level " << level << " against "
              << (rival == 0 ? "one-move lookahead" : "level " + std::to_string(rival)) << ": "
              << 100 * score << "% ± " << 196 * std::sqrt(variance / games) << '\n'
              << std::flush;
}

void three_seats(int level, std::size_t seat, int games, int threads) {
    std::atomic<int> won = 0;
    std::atomic<int> lost = 0;
    in_parallel(games, threads, [&](int index) {
        Random random(index);
        std::vector<Mover> seats(3, looking_one_ahead(random));
        seats[seat] = at_level(level, random);
        const auto winner = play_out(Game({.size = 19}, {Seat{0}, Seat{1}, Seat{2}}), seats);
        if (winner) ++(winner == seat ? won : lost);
    });
    std::cout << "level " << level << " in seat " << seat + 1 << " of 3: won " << won << ", lost "
              << lost << ", drawn " << games - won - lost << '\n'
              << std::flush;
}

int measure(const cli::Arguments& arguments) {
    namespace po = cli::po;
    po::options_description options("Options", 100);
    auto add = options.add_options();
    add("games", po::value<int>()->value_name("N")->default_value(100), "for each figure");
    add("from", po::value<int>()->value_name("LEVEL")->default_value(1), "the lowest to measure");
    add("to", po::value<int>()->value_name("LEVEL")->default_value(engine::top_level),
        "the highest");
    add("three", "play three-seat games instead");
    add("threads", po::value<int>()->value_name("N")->default_value(2), "games at once");
    po::variables_map values;
    const cli::Help help{"Usage: bench-levels [options]\nMeasures the computer's levels.",
                         "Examples:\n  bench-levels --three --from 6 --to 6"};
    if (!cli::parse(arguments, options, help, values)) return 0;
    const int games = cli::bounded(values, "games", 1, 1'000'000);
    const int threads = cli::bounded(values, "threads", 1, 1024);
    const int last = cli::bounded(values, "to", 1, engine::top_level);

    std::cout << std::fixed << std::setprecision(0);
    for (int level = cli::bounded(values, "from", 1, last); level <= last; ++level) {
        if (!values.contains("three")) duel(level, level - 1, games, threads);
        for (std::size_t seat = 0; values.contains("three") && seat < 3; ++seat) {
            three_seats(level, seat, games, threads);
        }
    }
    return 0;
}

}  // namespace
}  // namespace gomoku::bench

int main(int argc, char** argv) {
    return gomoku::cli::run_program("bench-levels", argc, argv, gomoku::bench::measure);
}
