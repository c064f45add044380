#include "maxn_search.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "engine/board/random.hpp"
#include "engine/board/threats.hpp"
#include "engine/eval/heuristic_score.hpp"

namespace gomoku::engine {
namespace {

constexpr std::size_t root_width = 12;
constexpr std::size_t inner_width = 5;
constexpr int maxn_max_ply = 30;
/// A lead of this much threat score multiplies a player's payoff by e.
constexpr double threat_score_per_logit = 100;
/// Each ply moves this much payoff from the winner to each loser, so that winners hurry and losers
/// resist.
constexpr double delay_penalty = 0.001;
/// An undecided game's payoffs stay clear of those of a win or a loss.
constexpr double least_open_payoff = 0.1;
constexpr double most_open_payoff = 0.8;

/// The network is trained for two players, where a single threat gains a tempo. With three, what
/// counts is how many threats a player has ready for when an opponent is busy.
int threat_score(const Position& position) {
    const auto count = [&](Threat threat) { return position.count(black, threat); };
    return count(Threat::three) + 3 * count(Threat::double_three) + 2 * count(Threat::four) +
           4 * count(Threat::four_and_more) + 8 * count(Threat::four_three) +
           6 * count(Threat::open_four);
}

}  // namespace

MaxnSearch::MaxnSearch(const Game& game)
    : mover_(static_cast<int>(game.turn().value().stone.value())) {
    positions_.reserve(3);
    for (const Colour own : all_of<Colour>()) {
        const int size = game.board().size();
        Setup setup{size, size, variant_of(game.rules().rule)};
        for (const PlayedMove& played : game.moves()) {
            setup.stones.push_back(
                {played.move.value(), played.colour == own ? Colour::black : Colour::white});
        }
        positions_.emplace_back(setup);
    }
}

Cell MaxnSearch::best_move(const Limits& limits) {
    if (fives(mover_) > 0) return mover_position().cells(black, Threat::five).first();
    const std::vector<Cell> moves = ordered_moves(root_width);
    if (moves.empty()) return fallback_move(mover_position());

    Budget budget(limits);
    Cell best = moves.front();
    std::vector<double> shallow(moves.size());
    const int max_depth = moves.size() == 1 ? 0 : std::min(limits.depth, maxn_max_ply);
    for (int depth = 1; depth <= max_depth && budget.allows_another_iteration(); ++depth) {
        Random random(limits.seed);
        std::pair<double, Cell> best_so_far{-1, no_cell};
        for (std::size_t i = 0; i < moves.size(); ++i) {
            const double payoff = search_move(moves[i], depth, 0, budget)[mover_];
            // A deeper search sees each attack blocked, and would stop making any. So it counts
            // only where it finds the game won or lost.
            if (depth == 1) shallow[i] = payoff;
            const bool decided = payoff < least_open_payoff || payoff > most_open_payoff;
            const double noise = random.fraction() * delay_penalty / 2;
            best_so_far =
                std::max(best_so_far, {(decided ? payoff : shallow[i]) + noise, moves[i]});
        }
        if (budget.exhausted()) break;
        best = best_so_far.second;
        if (best_so_far.first > most_open_payoff + delay_penalty) break;
    }
    return best;
}

void MaxnSearch::play(Cell cell) {
    for (int player = 0; player < 3; ++player) {
        positions_[player].place(cell, player == mover_ ? black : white);
    }
    mover_ = next_player(mover_);
}

void MaxnSearch::undo() {
    for (Position& position : positions_) position.undo();
    mover_ = next_player(next_player(mover_));
}

/// The blocks that cannot be left to anyone else: the next player's five, or one of the third
/// player's two, since the next player can take only the other.
CellSet MaxnSearch::forced_blocks() const {
    const int next = next_player(mover_);
    if (fives(next) > 0) return positions_[next].cells(black, Threat::five);
    return fives(next_player(next)) > 1 ? positions_[next_player(next)].cells(black, Threat::five)
                                        : CellSet();
}

std::vector<Cell> MaxnSearch::ordered_moves(std::size_t limit) const {
    const CellSet blocks_due = forced_blocks();
    std::vector<std::pair<int, Cell>> scored;
    (blocks_due.first() == no_cell ? mover_position().candidates() : blocks_due)
        .for_each([&](Cell cell) {
            scored.emplace_back(
                12 * heuristic_score(positions_[mover_], cell, black) +
                    2 * heuristic_score(positions_[next_player(mover_)], cell, black) +
                    heuristic_score(positions_[next_player(next_player(mover_))], cell, black),
                cell);
        });
    const auto end =
        scored.begin() + std::min(std::ssize(scored), static_cast<std::ptrdiff_t>(limit));
    std::partial_sort(scored.begin(), end, scored.end(), std::greater());
    std::vector<Cell> moves;
    std::transform(scored.begin(), end, std::back_inserter(moves),
                   [](auto move) { return move.second; });
    return moves;
}

MaxnSearch::Payoffs MaxnSearch::evaluate() const {
    Payoffs payoffs{};
    double total = 0;
    for (int player = 0; player < 3; ++player) {
        total += payoffs[player] =
            std::exp(threat_score(positions_[player]) / threat_score_per_logit);
    }
    for (double& payoff : payoffs)
        payoff = std::lerp(least_open_payoff, most_open_payoff, payoff / total);
    return payoffs;
}

MaxnSearch::Payoffs MaxnSearch::search(int depth, int ply, Budget& budget) {
    if (fives(mover_) > 0) {
        Payoffs payoffs;
        payoffs.fill(ply * delay_penalty);
        payoffs[mover_] = 1 - 2 * ply * delay_penalty;
        return payoffs;
    }
    // A forced block costs no depth, and the search never stops at one.
    const bool forced = forced_blocks().first() != no_cell;
    const bool four_stands = fives(next_player(next_player(mover_))) > 0;
    if (budget.exhausted() || ply >= maxn_max_ply || (depth <= 0 && !forced && !four_stands)) {
        return evaluate();
    }
    std::optional<Payoffs> best;
    for (const Cell cell : ordered_moves(depth > 0 ? inner_width : 2)) {
        const Payoffs payoffs = search_move(cell, forced ? depth + 1 : depth, ply, budget);
        if (!best || payoffs[mover_] > (*best)[mover_]) best = payoffs;
    }
    return best ? *best : evaluate();
}

MaxnSearch::Payoffs MaxnSearch::search_move(Cell cell, int depth, int ply, Budget& budget) {
    budget.count_node();
    play(cell);
    const Payoffs payoffs = search(depth - 1, ply + 1, budget);
    undo();
    return payoffs;
}

}  // namespace gomoku::engine
