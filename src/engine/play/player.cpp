#include "gomoku/engine/player.hpp"

#include <array>

#include "engine/search/trio.hpp"
#include "intuition.hpp"
#include "swap2.hpp"

namespace gomoku::engine {
namespace {

struct Level {
    /// None for a level that does not look ahead at all.
    std::uint64_t nodes = 0;
    int whim = 0;
    Temperament temperament;
};

constexpr std::array<Level, top_level> levels{{
    {.temperament = {.overlooks_four = 25, .overlooks_three = 60, .impulse = 150}},
    {.temperament = {.overlooks_four = 4, .overlooks_three = 25, .impulse = 110}},
    {.temperament = {.impulse = 70}},
    {.nodes = 64, .whim = 120},
    {.nodes = 500, .whim = 50},
    {.nodes = 5'000, .whim = 20},
    {.nodes = 60'000, .whim = 10},
    {.nodes = 600'000, .whim = 6},
}};

/// Nobody wants to wait long for a first or second stone, and any sensible one will do.
constexpr std::uint64_t nodes_for_first_stones = 30'000;
/// Even a level that does not look ahead needs a score to choose a colour by.
constexpr std::uint64_t least_nodes = 64;

Reply open_swap2(Engine& engine, const Game& game, const Limits& limits) {
    const Setup setup = setup_of(game);
    if (!game.turn()->stone) return choose_colour(engine, setup, limits).option;
    const std::size_t stones = game.choices().empty() ? 3 : 5;
    return Move(propose_opening(engine, setup, stones, limits).front());
}

}  // namespace

Reply reply(Engine& engine, const Game& game, const Effort& effort) {
    const Level& level = levels.at(effort.level - 1);
    Limits limits{.deadline = effort.deadline,
                  .nodes = std::max(level.nodes, least_nodes),
                  .stop = effort.stop,
                  .whim = level.whim,
                  .seed = effort.seed};
    if (game.in_opening()) return open_swap2(engine, game, limits);
    if (game.moves().size() < 3) {
        limits.nodes = std::min(*limits.nodes, nodes_for_first_stones);
        limits.whim = std::max(limits.whim, 60);
    }

    Random random(effort.seed);
    if (game.order().size() - game.retired().size() == 3) {
        Trio trio(game);
        const bool absorbed = random.percent(level.temperament.overlooks_four);
        if (absorbed)
            return Move(point_at(follow_own_plan(trio.view_of_mover(), level.temperament, random)));
        if (level.nodes == 0) limits.depth = effort.level;
        return Move(point_at(trio.best_move(limits)));
    }
    if (level.nodes > 0) return engine.search(setup_of(game), limits).move();
    const Cell cell =
        feel_for_move(Position(setup_of(game)), engine.weights(), level.temperament, random);
    return cell == no_cell ? Move() : point_at(cell);
}

Millis time_needed(int level) {
    constexpr std::uint64_t nodes_a_millisecond = 400;
    return Millis{100 + levels.at(level - 1).nodes / nodes_a_millisecond};
}

}  // namespace gomoku::engine
