#pragma once

#include <vector>

#include "gomoku/core/game.hpp"
#include "gomoku/core/symmetry.hpp"

namespace gomoku::bench {

/// Any legal answer to a step of the game's opening. `random.below(n)` gives a number below n.
template <class Random>
GameAction random_opening_action(const Game& game, Random& random) {
    const Turn turn = game.turn().value();
    const int size = game.board().size();
    const auto any_point = [&] { return Point{random.below(size), random.below(size)}; };
    if (turn.step() == StepKind::choice)
        return turn.options[random.below(static_cast<int>(turn.options.size()))];
    if (turn.step() == StepKind::number) return Declaration{1 + random.below(turn.opening->count)};
    if (turn.step() == StepKind::proposals) {
        const Twins twins(game.board());
        Proposal proposal;
        while (std::ssize(proposal.points) < turn.opening->count) {
            const Point point = any_point();
            if (game.board().is_free(point) && !twins.clash(point, proposal.points))
                proposal.points.push_back(point);
        }
        return proposal;
    }
    for (;;) {
        if (const Move move = any_point(); !game.check(move)) return move;
    }
}

}  // namespace gomoku::bench
