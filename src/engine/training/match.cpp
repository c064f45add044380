#include "match.hpp"

#include <memory>
#include <mutex>

#include "openings.hpp"
#include "parallel.hpp"

namespace gomoku::engine::training {
namespace {

constexpr std::size_t match_table_bytes = std::size_t{1} << 20;
constexpr Balance even_opening{.nodes = 2000, .max_lead = 100};

Game opening_game(const Match& match, Random& random) {
    Engine engine(match_table_bytes, match.opening_weights);
    Game game(match.rules, {Seat{0}, Seat{1}});
    for (const auto& stone : balanced_opening(engine, match.rules, even_opening, random).stones) {
        game.play(stone.point);
    }
    return game;
}

int points_for(std::size_t seat, std::optional<std::size_t> winner) {
    return !winner ? 1 : winner == seat ? 2 : 0;
}

}  // namespace

std::optional<std::size_t> play_out(Game game, const std::vector<Player>& seats) {
    while (const auto turn = game.turn()) game.play(seats[turn->seat.index](game));
    if (game.winning_line().empty()) return std::nullopt;
    return game.moves().back().seat.index;
}

PlayerFactory fixed_node_player(const Weights& weights, std::uint64_t nodes) {
    return [&weights, nodes](std::uint64_t) -> Player {
        return [engine = std::make_shared<Engine>(match_table_bytes, weights),
                nodes](const Game& game) {
            return engine->search(setup_of(game), {.nodes = nodes}).move();
        };
    };
}

MatchScore play_match(const Match& match, const PlayerFactory& first, const PlayerFactory& second,
                      const std::function<void(const MatchScore&)>& progress) {
    MatchScore result;
    std::mutex mutex;
    std::atomic<bool> decided = false;
    in_parallel(match.pairs, match.threads, [&](int pair) {
        if (decided) return;
        Random random(mix64(match.seed) + pair);
        const Game game = opening_game(match, random);
        const Player one = first(random.next());
        const Player two = second(random.next());
        const int as_black = points_for(0, play_out(game, {one, two}));
        const int as_white = points_for(1, play_out(game, {two, one}));

        const std::scoped_lock lock(mutex);
        if (decided) return;
        result.add_pair(as_black, as_white);
        decided = match.test && result.decision(*match.test) != Sprt::Decision::undecided;
        if (progress) progress(result);
    });
    return result;
}

}  // namespace gomoku::engine::training
