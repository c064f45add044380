#include "policy_player.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <vector>

#include "engine/board/threats.hpp"
#include "engine/eval/evaluator.hpp"
#include "engine/eval/heuristic_score.hpp"

namespace gomoku::engine {
namespace {

/// Only the best few moves are sampled, since a person would not consider the rest.
constexpr std::size_t top_k = 6;
/// In percent. The policy's best move would be too good for these levels.
constexpr int policy_temperature = 150;

Cell sample_move(const Position& position, const std::vector<Cell>& cells,
                 const std::vector<double>& logits, int temperature, Random& random) {
    std::vector<std::pair<double, Cell>> moves;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (!position.is_forbidden(cells[i], position.to_move()))
            moves.emplace_back(logits[i] + random.fraction(), cells[i]);
    }
    if (moves.empty()) return fallback_move(position);
    std::ranges::sort(moves, std::greater());
    moves.resize(std::min(moves.size(), top_k));
    // The Gumbel-max trick: the maximum after this noise is a sample from the softmax.
    for (auto& [logit, cell] : moves) {
        logit -= policy_scale * temperature / 100.0 * std::log(-std::log(random.fraction()));
    }
    return std::ranges::max(moves).second;
}

/// Beginners see rows and columns sooner than diagonals.
int miss_percent(const Position& position, const PolicyStyle& style) {
    const Side them = other(position.to_move());
    const bool four = position.has(them, Threat::five);
    const Cell cell = position.cells(them, four ? Threat::five : Threat::open_four).first();
    const bool straight =
        std::max(position.shape(cell, them, 0), position.shape(cell, them, 1)) >= Shape::open_four;
    const int chance = four ? style.miss_four_percent : style.miss_three_percent;
    return straight ? chance * 2 / 3 : chance * 4 / 3;
}

}  // namespace

Cell sample_policy_move(const Position& position, const Weights& weights, const PolicyStyle& style,
                        Random& random) {
    if (random.percent(miss_percent(position, style))) {
        return sample_attacking_move(position, style, random);
    }
    const std::vector<Cell> cells = generate_moves(position).to_cells();
    std::vector<int> logits(cells.size());
    Evaluator(position, weights).policy_logits(cells, logits);
    return sample_move(position, cells, std::vector<double>(logits.begin(), logits.end()),
                       policy_temperature, random);
}

Cell sample_attacking_move(const Position& position, const PolicyStyle& style, Random& random) {
    const Side us = position.to_move();
    for (const Threat winning : {Threat::five, Threat::open_four}) {
        if (position.has(us, winning)) return position.cells(us, winning).first();
    }
    const std::vector<Cell> cells = position.candidates().to_cells();
    std::vector<double> logits(cells.size());
    for (std::size_t i = 0; i < cells.size(); ++i)
        logits[i] = 2 * policy_scale * std::log1p(heuristic_score(position, cells[i], us));
    return sample_move(position, cells, logits, style.temperature, random);
}

}  // namespace gomoku::engine
