#include "search.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "tuning.hpp"

namespace gomoku::engine {
namespace {

using tuning::one_move;

int over_depth(int amount_a_move, int depth) {
    return amount_a_move * depth / one_move;
}

/// Sixteen times the natural logarithm.
int log_of(int number) {
    static const auto table = [] {
        std::array<int, 64> logs{};
        for (std::size_t i = 1; i < logs.size(); ++i) logs[i] = static_cast<int>(16 * std::log(i));
        return logs;
    }();
    return table[std::min(number, 63)];
}

bool decides(const Finding& known, int depth, int alpha, int beta) {
    const bool at_least = known.bound != Bound::upper;
    const bool at_most = known.bound != Bound::lower;
    const bool proven = (at_least && is_win(known.score)) || (at_most && is_loss(known.score));
    return (known.depth >= depth || proven) &&
           ((at_least && known.score >= beta) || (at_most && known.score <= alpha));
}

}  // namespace

int Search::search(Node node) {
    budget_.count_node();
    if (const auto score = settled(node)) return *score;
    if (position_.has(other(position_.to_move()), Threat::five)) return answer_four(node);
    if (node.depth <= 0) return leaf(node, impression());

    const auto known = table_.find(position_.hash(), node.ply);
    if (!node.is_principal()) {
        if (known && decides(*known, node.depth, node.alpha, node.beta)) return known->score;
        if (const Impression seen = impression(); is_foregone(node, seen)) return leaf(node, seen);
    }
    // With no move to try first, a shallower search is the cheap way to find one.
    if (!known && node.depth >= 4 * one_move) node.depth -= tuning::unguided_reduction;

    const Finding found = search_moves(node, known);
    if (!budget_.spent()) table_.keep(position_.hash(), node.ply, found);
    return found.score;
}

/// What `search` would return for the position with this hash, if the table alone can tell.
std::optional<int> Search::recalled(const Node& node, std::uint64_t hash) const {
    if (node.depth > 0) {
        if (node.is_principal()) return std::nullopt;
        table_.impressions.prefetch(hash);
        const auto known = table_.find(hash, node.ply);
        if (known && decides(*known, node.depth, node.alpha, node.beta)) return known->score;
    }
    const auto seen = table_.impressions.find(hash);
    if (!seen || needs_solver(node, *seen)) return std::nullopt;
    return node.depth <= 0 || is_foregone(node, *seen) ? std::optional(seen->estimate)
                                                       : std::nullopt;
}

Impression Search::impression() {
    if (const auto seen = table_.impressions.find(position_.hash())) return *seen;
    const Impression seen{evaluator_.score(), is_threatened()};
    table_.impressions.keep(position_.hash(), seen);
    return seen;
}

/// The score of a node that needs no search.
std::optional<int> Search::settled(const Node& node) {
    if (budget_.spent() || position_.empties().first() == no_cell) return 0;
    if (const int stones = stones_to_plain_win(position_)) return win_score - node.ply - stones;
    if (node.ply >= deepest_ply) return evaluator_.score();
    // No result from here can beat a nearer one that is already known.
    if (node.alpha >= win_score - node.ply - 3) return node.alpha;
    if (node.beta <= node.ply + 2 - win_score) return node.beta;
    return std::nullopt;
}

/// A forced block is no choice, so it uses up no depth.
int Search::answer_four(const Node& node) {
    int best = node.ply + 2 - win_score;
    blocks(position_).for_each([&](Cell cell) {
        if (best >= node.beta || position_.is_forbidden(cell, position_.to_move())) return;
        position_.play(cell);
        best = std::max(best, -search({-node.beta, -std::max(node.alpha, best), node.depth,
                                       node.ply + 1, !node.expects_cut}));
        position_.undo();
    });
    return best;
}

bool Search::needs_solver(const Node& node, const Impression& seen) {
    return !seen.unsolved && seen.estimate < node.beta;
}

int Search::leaf(const Node& node, Impression seen) {
    if (!needs_solver(node, seen)) return seen.estimate;
    if (const int stones = solver_.stones_to_win()) return win_score - node.ply - stones;
    seen.unsolved = true;
    table_.impressions.keep(position_.hash(), seen);
    return seen.estimate;
}

/// Futility pruning and razoring: a shallow search will not close a wide enough gap.
bool Search::is_foregone(const Node& node, const Impression& seen) {
    if (is_win(std::abs(node.beta))) return false;
    const int lead =
        tuning::futility_margin + over_depth(tuning::futility_margin_a_move, node.depth);
    const int deficit =
        tuning::razor_margin +
        over_depth(over_depth(tuning::razor_margin_a_move_squared, node.depth), node.depth);
    return (seen.estimate - lead >= node.beta && !seen.threatened) ||
           seen.estimate + deficit <= node.alpha;
}

Finding Search::search_moves(Node node, const std::optional<Finding>& known) {
    const bool guided = known && position_.is_empty(known->move) &&
                        !position_.is_forbidden(known->move, position_.to_move());
    Cell& counter = counter_moves_[position_.to_move()][position_.last_move()];
    MovePicker picker(evaluator_, guided ? known->move : node.excluded, counter);
    // With no sensible move, they make an open four or a four-three.
    const int doom = position_.has(other(position_.to_move()), Threat::open_four) ? 4 : 6;
    Finding best{node.ply + doom - win_score, Bound::upper, node.depth};
    int number = 0;
    while (const auto pick = picker.next()) {
        if (++number == 1 && pick->cell == node.excluded) continue;
        // A loss is claimed only when every move has been tried.
        if (!is_loss(best.score) && is_too_late(node.depth, *pick, number)) break;
        const int extension = guided && number == 1 ? singular_extension(node, *known) : 0;
        const int score = search_move(node, *pick, number, extension);
        if (budget_.spent()) break;
        best.score = std::max(best.score, score);
        if (score <= node.alpha) continue;
        best.move = pick->cell;
        best.bound = score >= node.beta ? Bound::lower : Bound::exact;
        if (score >= node.beta) {
            counter = pick->cell;
            break;
        }
        node.alpha = score;
    }
    // Renju can leave Black nothing but fouls, and so a pass.
    if (number == 0 && !is_threatened()) best.score = 0;
    return best;
}

/// A move that alone holds the score deserves a deeper look.
int Search::singular_extension(const Node& node, const Finding& known) {
    if (node.depth < tuning::singular_depth || known.bound == Bound::upper ||
        known.depth < node.depth - 3 * one_move || is_win(std::abs(known.score)) ||
        node.ply >= 2 * root_depth_) {
        return 0;
    }
    const int bar = known.score - over_depth(tuning::singular_margin_a_move, node.depth);
    const Node others{bar - 1, bar, node.depth / 2, node.ply, node.expects_cut, known.move};
    return search_moves(others, std::nullopt).score < bar ? one_move : 0;
}

/// Later moves are expected to fail, which is tried first with less depth and no window.
int Search::search_move(const Node& node, MovePicker::Pick pick, int number, int extension) {
    const int depth = node.depth + extension - (is_threatened() ? tuning::answer_cost : one_move);
    const int ply = node.ply + 1;
    // Making the move is much of a node's cost, so it waits until the table has no answer.
    bool played = false;
    const auto after = [&](const Node& next) {
        if (!played) {
            if (const auto score = recalled(next, position_.hash_after(pick.cell))) {
                budget_.count_node();
                return -*score;
            }
            position_.play(pick.cell);
            played = true;
        }
        return -search(next);
    };
    int score = node.alpha + 1;
    if (number > 1) {
        const int less = reduction(node, pick, number);
        if (less > 0) score = after({-node.alpha - 1, -node.alpha, depth - less, ply, true});
        if (score > node.alpha && node.is_principal()) {
            score = after({-node.alpha - 1, -node.alpha, depth, ply, true});
        }
    }
    if (score > node.alpha && (!node.is_principal() || number == 1 || score < node.beta)) {
        score =
            after({-node.beta, -node.alpha, depth, ply, !node.is_principal() && !node.expects_cut});
    }
    if (played) position_.undo();
    return score;
}

bool Search::is_threatened() const {
    return position_.has_at_least(other(position_.to_move()), Threat::four_three);
}

/// Move-count pruning, which also stops at a move that the weights think very unlikely.
bool Search::is_too_late(int depth, MovePicker::Pick pick, int number) {
    return number > tuning::moves_tried + over_depth(tuning::more_moves_tried_a_move, depth) ||
           pick.shortfall >
               tuning::shortfall_tried + over_depth(tuning::more_shortfall_tried_a_move, depth);
}

int Search::reduction(const Node& node, MovePicker::Pick pick, int number) {
    if (node.depth < 2 * one_move) return 0;
    int less = tuning::late_reduction * log_of(node.depth / one_move) * log_of(number) / 256 +
               tuning::reduction_a_logit_of_shortfall * pick.shortfall / rating_per_logit;
    if (node.is_principal()) less -= tuning::principal_relief;
    if (node.expects_cut) less += tuning::cut_reduction;
    return std::min(less, node.depth - one_move - 1);
}

}  // namespace gomoku::engine
