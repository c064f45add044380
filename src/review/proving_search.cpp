#include "proving_search.hpp"

#include <algorithm>

namespace gomoku::review {
namespace {

using engine::Attack;
using engine::Solved;
using engine::Solver;

constexpr std::size_t solver_bytes = std::size_t{32} << 20;
/// How many of the engine's moves may be refuted before the next is taken on trust, unless it
/// loses by fours.
constexpr int most_refutations = 4;

/// Most positions hold no win by threats, and the search for one then uses all that it is given.
engine::Limits for_threats(engine::Limits limits) {
    limits.nodes = limits.nodes.value() / 8;
    return limits;
}

/// The move, followed by what the solver proved of the position after it.
void follow_with(engine::Analysis& analysis, const engine::Solution& reply) {
    analysis.line.resize(1);
    analysis.line.insert(analysis.line.end(), reply.line.begin(), reply.line.end());
    analysis.score = engine::is_win(reply.score) ? 1 - reply.score : -1 - reply.score;
}

}  // namespace

ProvingSearch::ProvingSearch(engine::Engine& engine) : engine_(engine), solver_(solver_bytes) {}

engine::Analysis ProvingSearch::search(const engine::Setup& setup, engine::Limits limits) {
    const engine::Solution win = prove(&Solver::solve, setup, limits);
    const bool wins = win.result == Solved::win;
    if (wins && std::ranges::count(limits.excluded, win.line.front()) == 0)
        return {win.line, win.score, static_cast<int>(win.line.size()), win.nodes};

    engine::Analysis best_refuted;
    for (int refuted = 0;; ++refuted) {
        if (refuted == most_refutations) exclude_losses_by_fours(setup, limits);
        engine::Analysis found = engine_.search(setup, limits);
        nodes_ += found.nodes;
        if (!found.move()) return best_refuted;
        if (found.score == engine::win_score - 1 || refuted == most_refutations) return found;
        engine::Setup after = setup;
        after.play(*found.move());

        if (wins || engine::is_win(found.score)) complete_win(found, after, limits);
        if (engine::is_win(found.score)) return found;
        const engine::Solution refutation = prove(&Solver::solve, after, limits);
        if (refutation.result != Solved::win) return found;

        const bool all_lose = engine::is_loss(found.score) ||
                              prove(&Solver::solve_after_move, setup, limits).result == Solved::win;
        follow_with(found, refutation);
        limits.excluded.push_back(*found.move());
        if (!best_refuted.move() || found.score > best_refuted.score) best_refuted = found;
        if (all_lose) return best_refuted;
    }
}

void ProvingSearch::look_for_deep_win(const engine::Setup& setup, const engine::Limits& limits) {
    nodes_ += solver_.solve(setup, Attack::threats, limits).nodes;
}

std::vector<Cause> ProvingSearch::causes(const Position& position, Move move,
                                         const engine::Limits& limits) {
    return causes_of(solver_, position, move, limits);
}

engine::Solution ProvingSearch::prove(SolverQuestion question, const engine::Setup& setup,
                                      const engine::Limits& limits) {
    engine::Solution found = review::prove(solver_, question, setup, for_threats(limits));
    nodes_ += found.nodes;
    return found;
}

void ProvingSearch::complete_win(engine::Analysis& move, const engine::Setup& after,
                                 const engine::Limits& limits) {
    const engine::Solution rest = prove(&Solver::solve_after_move, after, limits);
    if (rest.result == Solved::win) follow_with(move, rest);
}

void ProvingSearch::exclude_losses_by_fours(const engine::Setup& setup, engine::Limits& limits) {
    const engine::Defences found = solver_.defences(setup, Attack::fours, for_fours(limits));
    nodes_ += found.nodes;
    if (found.threat.result != Solved::win) return;
    for (int index = 0; index < setup.width * setup.height; ++index) {
        const Point point{index % setup.width, index / setup.width};
        if (std::ranges::count(found.points, point) + std::ranges::count(found.undecided, point) ==
            0)
            limits.excluded.push_back(point);
    }
}

}  // namespace gomoku::review
