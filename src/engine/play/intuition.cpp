#include "intuition.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <vector>

#include "engine/board/threats.hpp"
#include "engine/eval/evaluator.hpp"
#include "engine/eval/promise.hpp"

namespace gomoku::engine {
namespace {

/// A person weighs a few moves, and the rest never come to mind.
constexpr std::size_t moves_in_mind = 6;

template <class Rate>
Cell draw_from(const Position& position, const CellSet& cells, Rate rate, int impulse,
               Random& random) {
    std::vector<std::pair<double, Cell>> moves;
    cells.for_each([&](Cell cell) {
        if (!position.is_forbidden(cell, position.to_move())) {
            moves.emplace_back(rate(cell) + random.fraction(), cell);
        }
    });
    if (moves.empty()) return last_resort(position);
    std::ranges::sort(moves, std::greater());
    moves.resize(std::min(moves.size(), moves_in_mind));
    // The greatest, after Gumbel noise, is a draw from the softmax.
    for (auto& [rating, cell] : moves) {
        rating -= rating_per_logit * impulse / 100.0 * std::log(-std::log(random.fraction()));
    }
    return std::ranges::max(moves).second;
}

/// Beginners see rows and columns sooner than diagonals.
int chance_to_overlook(const Position& position, const Temperament& temperament) {
    const Side them = other(position.to_move());
    const bool four = position.has(them, Threat::five);
    const Cell cell = position.cells(them, four ? Threat::five : Threat::open_four).first();
    const bool straight =
        std::max(position.shape(cell, them, 0), position.shape(cell, them, 1)) >= Shape::open_four;
    const int chance = four ? temperament.overlooks_four : temperament.overlooks_three;
    return straight ? chance * 2 / 3 : chance * 4 / 3;
}

}  // namespace

Cell feel_for_move(const Position& position, const Weights& weights, const Temperament& temperament,
                   Random& random) {
    if (random.percent(chance_to_overlook(position, temperament))) {
        return follow_own_plan(position, temperament, random);
    }
    Evaluator evaluator(position, weights);
    const auto rate = [&](Cell cell) {
        int rating = 0;
        evaluator.rate({&cell, 1}, {&rating, 1});
        return rating;
    };
    return draw_from(position, sensible_moves(position), rate, temperament.impulse, random);
}

Cell follow_own_plan(const Position& position, const Temperament& temperament, Random& random) {
    const Side us = position.to_move();
    for (const Threat winning : {Threat::five, Threat::open_four}) {
        if (position.has(us, winning)) return position.cells(us, winning).first();
    }
    const auto rate = [&](Cell cell) {
        return 2 * rating_per_logit * std::log1p(promise(position, cell, us));
    };
    return draw_from(position, position.candidates(), rate, temperament.impulse, random);
}

}  // namespace gomoku::engine
