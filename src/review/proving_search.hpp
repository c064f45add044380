#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "gomoku/engine/solver.hpp"
#include "gomoku/review/cause.hpp"

#include "proof.hpp"

namespace gomoku::review {

/// The engine's search, checked by the solver, which sees forced wins far past the search's depth.
class ProvingSearch {
public:
    explicit ProvingSearch(engine::Engine& engine);

    /// As `Engine::search`, but a forced win or loss has its score and its whole line. `limits`
    /// must bound the nodes.
    engine::Analysis search(const engine::Setup& setup, engine::Limits limits);
    /// Spends all of `limits` on a win by threats, where `search` spends a small part. What is
    /// proved serves the searches that follow.
    void look_for_deep_win(const engine::Setup& setup, const engine::Limits& limits);
    /// As `causes_of`, with what the searches have proved so far.
    std::vector<Cause> causes(const Position& position, Move move, const engine::Limits& limits);
    /// The engine's and the solver's, since the last call.
    std::uint64_t take_nodes() { return std::exchange(nodes_, 0); }

private:
    engine::Solution prove(SolverQuestion question, const engine::Setup& setup,
                           const engine::Limits& limits);
    /// Gives the move its whole line, if it is proved to win.
    void complete_win(engine::Analysis& move, const engine::Setup& after,
                      const engine::Limits& limits);
    void exclude_losses_by_fours(const engine::Setup& setup, engine::Limits& limits);

    engine::Engine& engine_;
    engine::Solver solver_;
    std::uint64_t nodes_ = 0;
};

}  // namespace gomoku::review
