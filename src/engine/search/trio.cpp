#include "trio.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "engine/board/random.hpp"
#include "engine/board/threats.hpp"
#include "engine/eval/promise.hpp"

namespace gomoku::engine {
namespace {

constexpr std::size_t moves_at_root = 12;
constexpr std::size_t moves_below = 5;
constexpr int deepest_ply = 30;
/// A lead of this much worth multiplies a player's share by e.
constexpr double worth_per_logit = 100;
/// Each stone of delay takes this from a win and gives it to the losers, who therefore resist.
constexpr double hope_per_stone = 0.001;

/// The learned weights are for two, where a single threat gains a move. Here what counts is how
/// many are in store for the moment when an opponent is busy.
int threats_in_store(const Position& view) {
    const auto count = [&](Threat threat) { return view.count(black, threat); };
    return count(Threat::three) + 3 * count(Threat::double_three) + 2 * count(Threat::four) +
           4 * count(Threat::four_and_more) + 8 * count(Threat::four_three) +
           6 * count(Threat::open_four);
}

}  // namespace

Trio::Trio(const Game& game) : mover_(static_cast<int>(game.turn().value().stone.value())) {
    views_.reserve(3);
    for (const Colour own : all_of<Colour>()) {
        const int size = game.board().size();
        Setup setup{size, size, static_cast<Variant>(game.rules().rule)};
        for (const PlayedMove& played : game.moves()) {
            setup.stones.push_back(
                {played.move.value(), played.colour == own ? Colour::black : Colour::white});
        }
        views_.emplace_back(setup);
    }
}

Cell Trio::best_move(const Limits& limits) {
    if (fives(mover_) > 0) return view_of_mover().cells(black, Threat::five).first();
    std::vector<Cell> moves = likely_moves(moves_at_root);
    if (moves.empty()) return last_resort(view_of_mover());

    Budget budget(limits);
    Cell best = moves.front();
    const int deepest = moves.size() == 1 ? 0 : std::min(limits.depth, deepest_ply);
    for (int depth = 1; depth <= deepest && budget.allows_another_pass(); ++depth) {
        Random whims(limits.seed);
        std::pair<double, Cell> leader{-1, no_cell};
        for (const Cell cell : moves) {
            const double whim = whims.fraction() * hope_per_stone / 2;
            leader = std::max(leader, {search_move(cell, depth, 0, budget)[mover_] + whim, cell});
        }
        if (budget.spent()) break;
        best = leader.second;
        if (leader.first > 1 - 2 * deepest_ply * hope_per_stone) break;
    }
    return best;
}

void Trio::play(Cell cell) {
    for (int player = 0; player < 3; ++player) {
        views_[player].place(cell, player == mover_ ? black : white);
    }
    mover_ = after(mover_);
}

void Trio::undo() {
    for (Position& view : views_) view.undo();
    mover_ = after(after(mover_));
}

/// The blocks that cannot be left to anyone else: the next player's five, or one of the third
/// player's two, since the next player can take only the other.
CellSet Trio::duties() const {
    const int next = after(mover_);
    if (fives(next) > 0) return views_[next].cells(black, Threat::five);
    return fives(after(next)) > 1 ? views_[after(next)].cells(black, Threat::five) : CellSet();
}

std::vector<Cell> Trio::likely_moves(std::size_t most) const {
    const CellSet owed = duties();
    std::vector<std::pair<int, Cell>> rated;
    (owed.first() == no_cell ? view_of_mover().candidates() : owed).for_each([&](Cell cell) {
        rated.emplace_back(12 * promise(views_[mover_], cell, black) +
                               2 * promise(views_[after(mover_)], cell, black) +
                               promise(views_[after(after(mover_))], cell, black),
                           cell);
    });
    const auto end = rated.begin() + std::min(std::ssize(rated), static_cast<std::ptrdiff_t>(most));
    std::partial_sort(rated.begin(), end, rated.end(), std::greater());
    std::vector<Cell> moves;
    std::transform(rated.begin(), end, std::back_inserter(moves),
                   [](auto move) { return move.second; });
    return moves;
}

Trio::Shares Trio::estimate() const {
    Shares shares{};
    double total = 0;
    for (int player = 0; player < 3; ++player) {
        total += shares[player] = std::exp(threats_in_store(views_[player]) / worth_per_logit);
    }
    // Kept clear of what a proven win or loss is worth.
    for (double& share : shares) share = 0.1 + 0.7 * share / total;
    return shares;
}

Trio::Shares Trio::search(int depth, int ply, Budget& budget) {
    if (fives(mover_) > 0) {
        Shares shares;
        shares.fill(ply * hope_per_stone);
        shares[mover_] = 1 - 2 * ply * hope_per_stone;
        return shares;
    }
    // A duty is no choice, so it uses up no depth, and a line never ends on one.
    const bool forced = duties().first() != no_cell;
    const bool four_stands = fives(after(after(mover_))) > 0;
    if (budget.spent() || ply >= deepest_ply || (depth <= 0 && !forced && !four_stands)) {
        return estimate();
    }
    std::optional<Shares> best;
    for (const Cell cell : likely_moves(depth > 0 ? moves_below : 2)) {
        const Shares shares = search_move(cell, forced ? depth + 1 : depth, ply, budget);
        if (!best || shares[mover_] > (*best)[mover_]) best = shares;
    }
    return best ? *best : estimate();
}

Trio::Shares Trio::search_move(Cell cell, int depth, int ply, Budget& budget) {
    // Three boards make it the work of three nodes.
    for (int board = 0; board < 3; ++board) budget.count_node();
    play(cell);
    const Shares shares = search(depth - 1, ply + 1, budget);
    undo();
    return shares;
}

}  // namespace gomoku::engine
