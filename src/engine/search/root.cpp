#include <algorithm>
#include <cstdlib>
#include <utility>

#include "engine/board/random.hpp"
#include "search.hpp"
#include "tuning.hpp"

namespace gomoku::engine {
namespace {

/// A deeper iteration may find a quicker win, or a longer defence.
constexpr int iterations_after_proof = 3;
constexpr std::size_t max_pv_length = 30;

}  // namespace

Analysis Search::run(const Engine::Progress& progress) {
    std::vector<RootMove> moves = root_moves();
    if (moves.empty()) {
        const Cell cell = fallback_move(position_);
        if (cell == no_cell || !limits_.excluded.empty()) return {};
        moves.push_back({cell});
    }
    Analysis analysis{{point_at(moves.front().cell)}, evaluator_.score()};
    if (position_.has(position_.to_move(), Threat::five)) {
        analysis.score = win_score - 1;
        return analysis;
    }
    // An only move is searched just enough to give it a score.
    int last_iteration =
        moves.size() == 1 && limits_.excluded.empty() ? std::min(4, limits_.depth) : limits_.depth;
    for (root_depth_ = 1; root_depth_ <= last_iteration && budget_.allows_another_iteration();
         ++root_depth_) {
        if (aspiration_search(moves, root_depth_ * tuning::one_ply, analysis.score)) {
            analysis.depth = root_depth_;
        }
        analysis.line = principal_variation(moves.front().cell);
        analysis.nodes = budget_.nodes();
        if (progress) progress(analysis);
        if (is_win(std::abs(analysis.score))) {
            last_iteration = std::min(last_iteration, root_depth_ + iterations_after_proof);
        }
    }
    return analysis;
}

std::vector<Search::RootMove> Search::root_moves() {
    std::vector<RootMove> moves;
    Random random(limits_.seed);
    MovePicker picker(evaluator_, no_cell);
    int min_policy_gap = 0;
    while (const auto pick = picker.next()) {
        if (std::ranges::count(limits_.excluded, point_at(pick->cell)) > 0) continue;
        // Gaps are measured from the best move that is not excluded.
        if (moves.empty()) min_policy_gap = pick->policy_gap;
        moves.push_back(
            {pick->cell, pick->policy_gap - min_policy_gap, random.below(limits_.whim + 1)});
    }
    return moves;
}

/// One iteration, in an aspiration window round the last score that widens until the score is
/// inside. Returns false if the budget ran out; the first move is then the best known.
bool Search::aspiration_search(std::vector<RootMove>& moves, int depth, int& score) {
    int width =
        root_depth_ < 4 || is_win(std::abs(score)) ? 2 * infinity : tuning::aspiration_window;
    Node node{std::max(score - width, -infinity), std::min(score + width, infinity), depth};
    for (;; width *= 2) {
        const int found = search_root(moves, node);
        if (budget_.exhausted()) return false;
        score = found;
        if (found > node.alpha && found < node.beta) return true;
        if (found <= node.alpha) node.alpha = std::max(found - width, -infinity);
        if (found >= node.beta) node.beta = std::min(found + width, infinity);
    }
}

/// Brings each new best move to the front.
int Search::search_root(std::vector<RootMove>& moves, Node node) {
    int best = -infinity;
    // A deferred move joins the end of the queue, and keeps its number.
    std::vector<std::pair<RootMove, int>> queue;
    for (const RootMove& move : moves) queue.emplace_back(move, static_cast<int>(queue.size()) + 1);
    for (std::size_t i = 0; i < queue.size() && best < node.beta; ++i) {
        const auto [move, move_number] = queue[i];
        const MovePicker::Pick pick{move.cell, move.policy_gap};
        if (!is_loss(best) &&
            is_late_move_pruned(node.depth + tuning::root_pruning_depth_bonus, pick, move_number))
            continue;
        if (i < moves.size() && should_defer(node, move.cell, move_number)) {
            queue.emplace_back(move, move_number);
            continue;
        }
        // Root noise shifts the window, but must not alter a win or loss score.
        const auto shifted = [](int score, int by) {
            return is_win(std::abs(score)) || is_win(std::abs(score + by)) ? score : score + by;
        };
        const Node window{shifted(node.alpha, -move.noise), shifted(node.beta, -move.noise),
                          node.depth};
        const int score = shifted(search_move(window, pick, move_number, 0), move.noise);
        if (budget_.exhausted()) break;
        best = std::max(best, score);
        if (score <= node.alpha) continue;
        node.alpha = score;
        const auto place = std::ranges::find(moves, move.cell, &RootMove::cell);
        std::rotate(moves.begin(), place, place + 1);
    }
    return best;
}

/// Rebuilt from the transposition table and forced moves, so it may be cut short.
std::vector<Point> Search::principal_variation(Cell first) {
    std::vector<Point> line;
    std::size_t played = 0;
    for (Cell cell = first; position_.is_empty(cell) && line.size() < max_pv_length; ++played) {
        line.push_back(point_at(cell));
        if (position_.threat(cell, position_.to_move()) == Threat::five) break;
        position_.play(cell);
        const auto stored = table_.probe(position_.hash(), 0);
        const bool forced =
            position_.has(black, Threat::five) || position_.has(white, Threat::five);
        cell = forced ? generate_moves(position_).first() : stored ? stored->move : no_cell;
        if (position_.is_forbidden(cell, position_.to_move())) cell = no_cell;
    }
    while (played-- > 0) position_.undo();
    return line;
}

}  // namespace gomoku::engine
