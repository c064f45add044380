#include "defences.hpp"

#include <algorithm>
#include <map>
#include <unordered_set>
#include <utility>

#include "forcing_moves.hpp"

namespace gomoku::engine {
namespace {

constexpr std::uint64_t first_round_nodes = 2000;

enum class Effect : std::uint8_t {
    loses,
    /// A four that leaves the threat and its defences as they were.
    delays,
    defends,
};

/// A four is judged by the other defences.
std::vector<Cell> fours_last(const Position& position, const CellSet& moves) {
    std::vector<Cell> cells = moves.to_cells();
    const CellSet fours = four_points(position, position.to_move());
    std::ranges::stable_partition(cells, [&](Cell cell) { return !fours.contains(cell); });
    return cells;
}

/// Tries a move of the defender's. The answers mean nothing once the budget is exhausted.
class DefenceTest {
public:
    DefenceTest(Position& position, Attack attack, const Solution& threat, const CellSet& losing,
                SolverTables& tables, Budget& budget)
        : position_(position),
          threat_(threat),
          losing_(losing),
          search_(position, other(position.to_move()), attack, tables, budget) {}

    Effect effect_of(Cell cell) {
        const Side defender = position_.to_move();
        if (position_.threat(cell, defender) == Threat::five) return Effect::defends;
        position_.play(cell);
        Effect effect = search_.find() ? Effect::loses : Effect::defends;
        if (position_.has(defender, Threat::five)) {
            legal_blocks(position_).for_each([&](Cell block) {
                if (effect == Effect::loses) return;
                position_.play(block);
                effect = std::min(effect, effect_of_exchange(cell, block));
                position_.undo();
            });
        }
        position_.undo();
        return effect;
    }

private:
    /// Any four puts a loss off, so it is judged by the position after the block.
    Effect effect_of_exchange(Cell four, Cell block) {
        position_.pass();
        const bool threat_remains = static_cast<bool>(search_.find());
        position_.pass();
        if (!threat_remains) return Effect::defends;
        if (has_defence(losing_)) return Effect::defends;
        if (!has_defence(position_.empties())) return Effect::loses;
        const auto is_taken = [&](Point point) {
            return cell_at(point) == four || cell_at(point) == block;
        };
        return std::ranges::any_of(threat_.line, is_taken) ? Effect::defends : Effect::delays;
    }

    bool has_defence(const CellSet& among) {
        if (lost_.contains(position_.hash())) return false;
        CellSet moves = search_.defences().value_or(legal(position_, position_.empties()));
        const bool found =
            std::ranges::any_of(fours_last(position_, moves &= among),
                                [&](Cell cell) { return effect_of(cell) != Effect::loses; });
        if (!found && among == position_.empties()) lost_.insert(position_.hash());
        return found;
    }

    Position& position_;
    const Solution& threat_;
    /// The moves that are known to lose before any four is played.
    const CellSet& losing_;
    VctSearch search_;
    std::unordered_set<std::uint64_t> lost_;
};

}  // namespace

Defences find_defences(Position& position, Attack attack, Solution threat, SolverTables& tables,
                       const Limits& limits) {
    std::uint64_t nodes = threat.nodes;
    CellSet open = legal(position, position.empties());
    std::map<Effect, CellSet> by_effect;
    bool may_go_on = true;
    // Each round gives every open move more, so that a hard one does not starve the others.
    for (std::uint64_t share = first_round_nodes; may_go_on && !open.empty(); share *= 2) {
        for (const Cell cell : fours_last(position, open)) {
            const Limits own = remainder(limits, nodes, share);
            Budget budget(own);
            may_go_on = budget.allows_another_iteration();
            if (!may_go_on) break;
            const Effect effect =
                DefenceTest(position, attack, threat, by_effect[Effect::loses], tables, budget)
                    .effect_of(cell);
            nodes += budget.nodes();
            if (budget.exhausted()) continue;
            open.toggle(cell);
            by_effect[effect].add(cell);
        }
    }
    const Effect best = by_effect[Effect::defends].empty() ? Effect::delays : Effect::defends;
    return {std::move(threat), by_effect[best].to_points(), open.to_points(), nodes};
}

}  // namespace gomoku::engine
