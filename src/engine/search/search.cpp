#include "search.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "tuning.hpp"

namespace gomoku::engine {
namespace {

using tuning::one_ply;

int scale_by_depth(int per_ply, int depth) {
    return per_ply * depth / one_ply;
}

/// Sixteen times the natural logarithm.
int scaled_log(int number) {
    static const auto table = [] {
        std::array<int, 64> logs{};
        for (std::size_t i = 1; i < logs.size(); ++i) logs[i] = static_cast<int>(16 * std::log(i));
        return logs;
    }();
    return table[std::min(number, 63)];
}

bool allows_cutoff(const SearchResult& stored, int depth, int alpha, int beta) {
    const bool at_least = stored.bound != Bound::upper;
    const bool at_most = stored.bound != Bound::lower;
    const bool proven = (at_least && is_win(stored.score)) || (at_most && is_loss(stored.score));
    return (stored.depth >= depth || proven) &&
           ((at_least && stored.score >= beta) || (at_most && stored.score <= alpha));
}

/// A pruned node's score is only an estimate, so it claims less than its whole lead over beta.
int softened(int score, int beta) {
    return score > beta && !is_win(score) ? score - (score - beta) / 4 : score;
}

}  // namespace

int Search::search(Node node) {
    budget_.count_node();
    if (const auto score = terminal_score(node)) return *score;
    if (position_.has(other(position_.to_move()), Threat::five)) return search_forced_blocks(node);
    if (node.depth <= 0) return leaf_score(node, static_eval());

    const auto stored = table_.probe(position_.hash(), node.ply);
    int reduced_by = 0;
    if (!node.is_pv()) {
        if (stored && allows_cutoff(*stored, node.depth, node.alpha, node.beta))
            return stored->score;
        const CachedEval eval = static_eval();
        if (is_futile_or_razored(node, eval)) return softened(leaf_score(node, eval), node.beta);
        reduced_by = static_reduction(node, eval);
    }
    // Internal iterative reduction: without a stored move, a shallower search finds one cheaply.
    if (!stored && node.depth >= 4 * one_ply) node.depth -= tuning::internal_iterative_reduction;

    node.depth -= reduced_by;
    SearchResult found = search_moves(node, stored);
    // The next visit will ask for the unreduced depth.
    found.depth += reduced_by;
    if (!budget_.exhausted()) table_.store(position_.hash(), node.ply, found);
    return found.score;
}

/// What `search` would return for the position with this hash, if the transposition table or the
/// evaluation cache can tell.
std::optional<int> Search::probe_child(const Node& node, std::uint64_t hash) const {
    if (node.depth > 0) {
        if (node.is_pv()) return std::nullopt;
        table_.prefetch(hash);
    }
    // Without an evaluation the position is probably new, and the move is made while its bucket
    // comes from memory.
    const auto eval = table_.eval_cache.probe(hash);
    if (!eval) return std::nullopt;
    if (node.depth > 0) {
        const auto stored = table_.probe(hash, node.ply);
        if (stored && allows_cutoff(*stored, node.depth, node.alpha, node.beta))
            return stored->score;
    }
    if (needs_vcf(node, *eval)) return std::nullopt;
    if (node.depth <= 0) return eval->score;
    if (is_futile_or_razored(node, *eval)) return softened(eval->score, node.beta);
    return std::nullopt;
}

void Search::prefetch_child(Cell cell, int depth) const {
    const std::uint64_t hash = position_.hash_after(cell);
    table_.eval_cache.prefetch(hash);
    if (depth > one_ply) table_.prefetch(hash);
}

CachedEval Search::static_eval() {
    if (const auto eval = table_.eval_cache.probe(position_.hash())) return *eval;
    const auto [score, bounds] = evaluator_.evaluate();
    const CachedEval eval{score, CachedEval::packed(bounds.below), CachedEval::packed(bounds.above),
                          is_threatened()};
    table_.eval_cache.store(position_.hash(), eval);
    return eval;
}

/// The score of a node that needs no search.
std::optional<int> Search::terminal_score(const Node& node) {
    if (budget_.exhausted() || position_.empties().first() == no_cell) return 0;
    if (const int stones = stones_to_static_win(position_)) return win_score - node.ply - stones;
    if (node.ply >= max_ply) return evaluator_.score();
    // Mate-distance pruning.
    if (node.alpha >= win_score - node.ply - 3) return node.alpha;
    if (node.beta <= node.ply + 2 - win_score) return node.beta;
    return std::nullopt;
}

/// Blocking a four is forced, so it costs no depth.
int Search::search_forced_blocks(const Node& node) {
    int best = node.ply + 2 - win_score;
    blocks(position_).for_each([&](Cell cell) {
        if (best >= node.beta || position_.is_forbidden(cell, position_.to_move())) return;
        position_.play(cell);
        best = std::max(best, -search({-node.beta, -std::max(node.alpha, best), node.depth,
                                       node.ply + 1, !node.cut_node}));
        position_.undo();
    });
    return best;
}

bool Search::needs_vcf(const Node& node, const CachedEval& eval) {
    return !eval.vcf_failed && eval.score < node.beta;
}

int Search::leaf_score(const Node& node, CachedEval eval) {
    if (!needs_vcf(node, eval)) return eval.score;
    if (const int stones = vcf_solver_.stones_to_win()) return win_score - node.ply - stones;
    eval.vcf_failed = true;
    table_.eval_cache.store(position_.hash(), eval);
    return eval.score;
}

/// Futility pruning and razoring: a shallow search is unlikely to bring a static evaluation this
/// far outside the window back into it.
bool Search::is_futile_or_razored(const Node& node, const CachedEval& eval) {
    if (is_win(std::abs(node.beta))) return false;
    const int lead =
        tuning::futility_margin + scale_by_depth(tuning::futility_margin_per_ply, node.depth);
    const int deficit =
        tuning::razor_margin +
        scale_by_depth(scale_by_depth(tuning::razor_margin_per_ply_squared, node.depth),
                       node.depth);
    return (eval.score - lead * eval.error_below() / tuning::whole_bound >= node.beta &&
            !eval.threatened) ||
           eval.score + deficit * eval.error_above() / tuning::whole_bound <= node.alpha;
}

/// Less depth goes to a node that is likely to fail high, or whose score the network is sure of.
int Search::static_reduction(const Node& node, const CachedEval& eval) {
    if (is_win(std::abs(node.beta))) return 0;
    constexpr int most_certainty = 256;
    const int lead = std::clamp(eval.score - node.beta, 0, 2 * eval.error_below());
    const int certainty =
        std::clamp(tuning::usual_error_range - eval.error_below() - eval.error_above(),
                   -most_certainty, most_certainty);
    return std::min(tuning::fail_high_reduction * lead / eval.error_below() +
                        tuning::certainty_reduction * certainty / most_certainty,
                    node.depth - 1);
}

SearchResult Search::search_moves(Node node, const std::optional<SearchResult>& stored) {
    const bool has_tt_move = stored && position_.is_empty(stored->move) &&
                             !position_.is_forbidden(stored->move, position_.to_move());
    const Cell counter = counter_moves_[position_.to_move()][position_.last_move()];
    MovePicker picker(evaluator_, has_tt_move ? stored->move : node.excluded, counter);
    // If no move defends, the opponent wins by an open four or a four-three.
    const int plies_to_loss = position_.has(other(position_.to_move()), Threat::open_four) ? 4 : 6;
    SearchResult best{node.ply + plies_to_loss - win_score, Bound::upper, node.depth};
    std::vector<std::pair<MovePicker::Pick, int>> deferred;
    int move_number = 0;
    while (const auto pick = picker.next()) {
        if (++move_number == 1 && pick->cell == node.excluded) continue;
        // A loss is claimed only when every move has been tried.
        if (!is_loss(best.score) && is_late_move_pruned(node.depth, *pick, move_number)) break;
        prefetch_child(picker.upcoming(), node.depth);
        if (should_defer(node, pick->cell, move_number)) {
            deferred.emplace_back(*pick, move_number);
            continue;
        }
        const int extension =
            has_tt_move && move_number == 1 ? singular_extension(node, *stored) : 0;
        if (update_best(node, best, pick->cell, search_move(node, *pick, move_number, extension)))
            return best;
    }
    for (const auto& [pick, number] : deferred) {
        if (update_best(node, best, pick.cell, search_move(node, pick, number, 0))) break;
    }
    // Renju can leave Black nothing but fouls, and so a pass.
    if (move_number == 0 && !is_threatened()) best.score = 0;
    return best;
}

/// Takes in a move's score, and returns whether the node needs no more moves.
bool Search::update_best(Node& node, SearchResult& best, Cell move, int score) {
    if (budget_.exhausted()) return true;
    best.score = std::max(best.score, score);
    if (score <= node.alpha) return false;
    best.move = move;
    if (score >= node.beta) {
        best.bound = Bound::lower;
        counter_moves_[position_.to_move()][position_.last_move()] = move;
        return true;
    }
    best.bound = Bound::exact;
    node.alpha = score;
    return false;
}

/// Extends the stored move if a reduced search finds every other move clearly worse.
int Search::singular_extension(const Node& node, const SearchResult& stored) {
    if (node.depth < tuning::singular_depth || stored.bound == Bound::upper ||
        stored.depth < node.depth - 3 * one_ply || is_win(std::abs(stored.score)) ||
        node.ply >= 2 * root_depth_) {
        return 0;
    }
    const int singular_beta =
        stored.score - scale_by_depth(tuning::singular_margin_per_ply, node.depth);
    const Node others{singular_beta - 1, singular_beta, node.depth / 2,
                      node.ply,          node.cut_node, stored.move};
    return search_moves(others, std::nullopt).score < singular_beta ? one_ply : 0;
}

/// Moves after the first are expected to fail low, so they get a reduced, null-window search first.
int Search::search_move(const Node& node, MovePicker::Pick pick, int move_number, int extension) {
    const int depth =
        node.depth + extension - (is_threatened() ? tuning::forced_reply_depth : one_ply);
    const int ply = node.ply + 1;
    // Making a move is much of a node's cost, so it is put off until the table probe has missed.
    bool played = false;
    const auto search_child = [&](const Node& next) {
        if (!played) {
            if (const auto score = probe_child(next, position_.hash_after(pick.cell))) {
                budget_.count_node();
                return -*score;
            }
            position_.play(pick.cell);
            played = true;
            if (is_shared(node)) shared_->busy.insert(position_.hash());
        }
        return -search(next);
    };
    int score = node.alpha + 1;
    if (move_number > 1) {
        const int amount = reduction(node, pick, move_number);
        if (amount > 0)
            score = search_child({-node.alpha - 1, -node.alpha, depth - amount, ply, true});
        if (score > node.alpha && node.is_pv()) {
            score = search_child({-node.alpha - 1, -node.alpha, depth, ply, true});
        }
    }
    if (score > node.alpha && (!node.is_pv() || move_number == 1 || score < node.beta)) {
        score =
            search_child({-node.beta, -node.alpha, depth, ply, !node.is_pv() && !node.cut_node});
    }
    if (!played) return score;
    if (is_shared(node)) shared_->busy.erase(position_.hash());
    position_.undo();
    return score;
}

bool Search::is_shared(const Node& node) const {
    return shared_ && node.depth >= tuning::shared_depth;
}

/// The first move sets the window or cuts off, so all threads search it together.
bool Search::should_defer(const Node& node, Cell cell, int move_number) const {
    return is_shared(node) && move_number > 1 && shared_->busy.contains(position_.hash_after(cell));
}

bool Search::is_threatened() const {
    return position_.has_at_least(other(position_.to_move()), Threat::four_three);
}

/// Move-count pruning, and pruning of moves that the policy finds very unlikely.
bool Search::is_late_move_pruned(int depth, MovePicker::Pick pick, int move_number) {
    return move_number >
               tuning::move_count_limit + scale_by_depth(tuning::move_count_limit_per_ply, depth) ||
           pick.policy_gap >
               tuning::policy_gap_limit + scale_by_depth(tuning::policy_gap_limit_per_ply, depth);
}

int Search::reduction(const Node& node, MovePicker::Pick pick, int move_number) {
    if (node.depth < 2 * one_ply) return 0;
    int amount = tuning::late_move_reduction * scaled_log(node.depth / one_ply) *
                     scaled_log(move_number) / 256 +
                 tuning::reduction_per_gap_logit * pick.policy_gap / policy_scale;
    if (node.is_pv()) amount -= tuning::pv_reduction_discount;
    if (node.cut_node) amount += tuning::cut_node_reduction;
    return std::min(amount, node.depth - one_ply - 1);
}

}  // namespace gomoku::engine
