// Measures how well the computer takes the steps of each opening rule that has a swap.

#include <iostream>
#include <mutex>
#include <set>

#include <fmt/format.h>

#include "gomoku/cli/command_line.hpp"
#include "gomoku/engine/player.hpp"

#include "engine/board/random.hpp"
#include "engine/training/match_score.hpp"
#include "engine/training/parallel.hpp"
#include "random_opening.hpp"

namespace gomoku::bench {
namespace {

struct OpeningMatch {
    Rules rules;
    int level = 0;
    int games = 0;
    int threads = 0;
    std::uint64_t seed = 0;
};

/// Seat 0 opens, and each seat has an engine of its own.
Game play(const OpeningMatch& match, int index, std::optional<Seat> opens_at_random) {
    constexpr std::size_t table_bytes = std::size_t{16} << 20;
    std::array<engine::Engine, 2> engines{engine::Engine(table_bytes), engine::Engine(table_bytes)};
    engine::Random random(engine::mix64(match.seed) + index);
    Game game(match.rules, {Seat{0}, Seat{1}});
    while (const auto turn = game.turn()) {
        game.act(turn->opening && turn->seat == opens_at_random
                     ? random_opening_action(game, random)
                     : engine::choose_action(engines.at(turn->seat.index), game,
                                             {.level = match.level, .seed = random.next()}));
    }
    return game;
}

/// 2 for a win, and 1 for a draw.
int points_of(Seat seat, const Game& game) {
    if (game.winning_line().empty()) return 1;
    return game.moves().back().seat == seat ? 2 : 0;
}

std::vector<Move> opening_stones(const Game& game) {
    std::vector<Move> stones;
    for (const PlayedMove& played : std::span(game.moves()).first(game.opening().stones()))
        stones.push_back(played.move);
    return stones;
}

void measure_rule(const OpeningMatch& match) {
    engine::training::MatchScore opener;
    engine::training::MatchScore against_random;
    int when_responding = 0;
    std::set<std::vector<Move>> openings;
    std::mutex mutex;
    engine::training::in_parallel(match.games / 2, match.threads, [&](int pair) {
        const std::array games{play(match, 4 * pair, {}), play(match, 4 * pair + 1, {}),
                               play(match, 4 * pair + 2, Seat{1}),
                               play(match, 4 * pair + 3, Seat{0})};
        const std::scoped_lock lock(mutex);
        opener.add_pair(points_of(Seat{0}, games[0]), points_of(Seat{0}, games[1]));
        against_random.add_pair(points_of(Seat{0}, games[2]), points_of(Seat{1}, games[3]));
        when_responding += points_of(Seat{1}, games[3]);
        openings.insert({opening_stones(games[0]), opening_stones(games[1])});
    });
    std::cout
        << fmt::format(
               "{:<12} {:<9} opener {:.1f}% ± {:.0f} in {} different openings; against random "
               "{:.1f}% ± {:.0f}, and {:.0f}% when that opens",
               name_of(match.rules.opening), name_of(match.rules.rule), 100 * opener.score(),
               100 * opener.error(), openings.size(), 100 * against_random.score(),
               100 * against_random.error(), 100.0 * when_responding / opener.games())
        << std::endl;
}

int measure_openings(const cli::Arguments& arguments) {
    namespace po = cli::po;
    po::options_description options("Options", 100);
    auto add = options.add_options();
    add("opening", po::value<std::string>()->value_name("OPENING"), "only this one");
    add("rule", po::value<std::string>()->value_name("RULE"),
        "by default renju for its openings, and freestyle for the rest");
    add("games", cli::number(200), "for each figure");
    add("level", cli::number(6), "of both players");
    add("seed", cli::number(1), "chooses the games");
    add("threads", cli::number(2), "games at once");
    po::variables_map values;
    const cli::Help help{
        "Usage: bench-openings [options]\nPlays the computer under each opening rule with a swap:\n"
        "against itself, and against a copy that takes the opening's steps at random.",
        "Examples:\n  bench-openings --opening swap2 --rule standard"};
    if (!cli::parse(arguments, options, help, values)) return 0;

    for (const Opening opening : all_of<Opening>()) {
        if (values.contains("opening") ? opening != cli::named<Opening>(values, "opening")
                                       : OpeningState(opening).colours_settled()) {
            continue;
        }
        const Rule usual = is_for_renju(opening) ? Rule::renju : Rule::freestyle;
        measure_rule({{.rule = values.contains("rule") ? cli::named<Rule>(values, "rule") : usual,
                       .opening = opening},
                      cli::bounded(values, "level", 1, engine::top_level),
                      cli::bounded(values, "games", 2, 1'000'000),
                      cli::bounded(values, "threads", 1, 1024),
                      static_cast<std::uint64_t>(values["seed"].as<int>())});
    }
    return 0;
}

}  // namespace
}  // namespace gomoku::bench

int main(int argc, char** argv) {
    return gomoku::cli::run_program("bench-openings", argc, argv, gomoku::bench::measure_openings);
}
