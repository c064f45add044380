#include "gomoku/engine/player.hpp"

#include <array>

#include "engine/search/maxn_search.hpp"
#include "opening_player.hpp"
#include "policy_player.hpp"

namespace gomoku::engine {
namespace {

struct Level {
    /// 0 for a level that does not search.
    std::uint64_t nodes = 0;
    /// The search for three seats has no network, and needs more.
    std::uint64_t three_seat_nodes = 0;
    int root_noise = 0;
    PolicyStyle style;
};

// Levels 1 to 7 are set to play as strongly as in earlier releases, so new weights change them.
constexpr std::array<Level, top_level> levels{{
    {.style = {.miss_four_percent = 25, .miss_three_percent = 60, .temperature = 150}},
    {.style = {.miss_four_percent = 4, .miss_three_percent = 25, .temperature = 110}},
    {.style = {.temperature = 70}},
    {.nodes = 64, .three_seat_nodes = 64, .root_noise = 200},
    {.nodes = 200, .three_seat_nodes = 500, .root_noise = 70},
    {.nodes = 1'400, .three_seat_nodes = 5'000, .root_noise = 30},
    {.nodes = 13'000, .three_seat_nodes = 60'000, .root_noise = 15},
    {.nodes = 600'000, .three_seat_nodes = 600'000, .root_noise = 6},
}};

/// Nobody wants to wait long for a first or second stone, and any sensible one will do.
constexpr std::uint64_t nodes_for_first_stones = 30'000;
/// Even a level that does not search needs a score to choose a colour by.
constexpr std::uint64_t min_nodes = 64;

/// A step of an opening compares many positions, so it has many moves' nodes. To even an opening
/// when the number of proposals is fixed, it must compare them three stones deep.
std::uint64_t opening_nodes(const Level& level, const OpeningState& opening) {
    constexpr std::uint64_t most = 1'000'000;
    const bool looks_deep = opening.ask().step == StepKind::stone && !opening.colours_settled() &&
                            opening.proposals_due() > 0;
    return std::min((looks_deep ? 200 : 50) * std::max(level.nodes, min_nodes), most);
}

bool has_three_players(const Game& game) {
    return game.order().size() - game.retired().size() == 3;
}

std::uint64_t nodes_for_turn(const Level& level, const Game& game) {
    if (game.in_opening()) return opening_nodes(level, game.opening());
    return std::max(has_three_players(game) ? level.three_seat_nodes : level.nodes, min_nodes);
}

Millis time_for_nodes(std::uint64_t nodes) {
    constexpr std::uint64_t nodes_per_millisecond = 400;
    return Millis{100 + nodes / nodes_per_millisecond};
}

}  // namespace

GameAction choose_action(Engine& engine, const Game& game, const PlayOptions& options) {
    const Level& level = levels.at(options.level - 1);
    Limits limits{.deadline = options.deadline,
                  .nodes = nodes_for_turn(level, game),
                  .stop = options.stop,
                  .whim = level.root_noise,
                  .seed = options.seed};
    if (game.in_opening()) return OpeningPlayer(engine, limits).act(setup_of(game), game.opening());
    if (game.start().stone_count() + game.moves().size() < 3) {
        limits.nodes = std::min(*limits.nodes, nodes_for_first_stones);
        limits.whim = std::max(limits.whim, 60);
    }

    Random random(options.seed);
    if (has_three_players(game)) {
        MaxnSearch search(game);
        const bool blocks = search.must_block() && !random.percent(level.style.miss_four_percent);
        if (level.nodes == 0 && !blocks)
            return Move(
                point_at(sample_attacking_move(search.mover_position(), level.style, random)));
        return Move(point_at(search.best_move(limits)));
    }
    if (level.nodes > 0) return engine.search(setup_of(game), limits).move();
    const Cell cell =
        sample_policy_move(Position(setup_of(game)), engine.weights(), level.style, random);
    return cell == no_cell ? Move() : Move(point_at(cell));
}

Reply reply(Engine& engine, const Game& game, const PlayOptions& options) {
    return reply_of(choose_action(engine, game, options)).value();
}

Millis time_needed(int level) {
    return time_for_nodes(levels.at(level - 1).three_seat_nodes);
}

Millis time_needed(int level, const Game& game) {
    return time_for_nodes(nodes_for_turn(levels.at(level - 1), game));
}

}  // namespace gomoku::engine
