#include "self_play.hpp"

#include <cstdlib>

#include "engine/search/move_picker.hpp"
#include "engine/search/vcf_solver.hpp"
#include "openings.hpp"

namespace gomoku::engine::training {
namespace {

constexpr Balance roughly_even{.nodes = 200, .max_lead = 200};
/// People do not open evenly, and the review must judge their games too.
constexpr int unbalanced_percent = 10;
/// Most positions in a search follow an inferior move, so the training games include some.
constexpr int exploration_percent = 6;

bool is_quiet(Position& position) {
    const Limits none;
    Budget budget(none);
    return !position.has(other(position.to_move()), Threat::five) &&
           VcfSolver(position, budget).stones_to_win() == 0;
}

/// One of the policy's top few moves.
Cell exploration_move(const Position& position, const Weights& weights, Cell best, Random& random) {
    Evaluator evaluator(position, weights);
    MovePicker picker(evaluator, best);
    Cell cell = best;
    for (int left = random.between(2, 7); left > 0; --left) {
        if (const auto pick = picker.next()) cell = pick->cell;
    }
    return cell;
}

}  // namespace

SelfPlayGame play_self_play_game(const Weights& weights, std::uint64_t nodes, std::uint64_t seed) {
    Engine engine(std::size_t{1} << 18, weights);
    Random random(seed);
    SelfPlayGame game{random_rules(random)};
    Setup setup = random.percent(unbalanced_percent)
                      ? random_opening(game.rules, random)
                      : balanced_opening(engine, game.rules, roughly_even, random);
    const auto narrow = [](int number) { return static_cast<std::int16_t>(number); };
    for (const auto& stone : setup.stones) game.steps.push_back({narrow(cell_at(stone.point))});

    for (Position position(setup); position.stones() < max_game_length;) {
        const Analysis analysis = engine.search(setup, {.nodes = nodes});
        const Cell best = cell_at(analysis.move().value());
        const bool explores =
            !is_win(std::abs(analysis.score)) && random.percent(exploration_percent);
        const Cell played = explores ? exploration_move(position, weights, best, random) : best;
        game.steps.push_back(
            {narrow(played), narrow(best), narrow(analysis.score), is_quiet(position)});
        if (stones_to_static_win(position) > 0) break;
        position.play(played);
        setup.play(point_at(played));
    }
    return game;
}

}  // namespace gomoku::engine::training
