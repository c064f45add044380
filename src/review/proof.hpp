#pragma once

#include <algorithm>
#include <cstdint>

#include "gomoku/engine/solver.hpp"

namespace gomoku::review {

/// The search for fours nearly always ends at once, so even a quick analysis can wait for it.
inline engine::Limits for_fours(engine::Limits limits) {
    constexpr std::uint64_t least_nodes = 200'000;
    limits.nodes = std::max(limits.nodes.value(), least_nodes);
    return limits;
}

using SolverQuestion = decltype(&engine::Solver::solve);

/// Looks for a win by threats, and if that is not settled, for one by fours.
inline engine::Solution prove(engine::Solver& solver, SolverQuestion question,
                              const engine::Setup& setup, const engine::Limits& limits) {
    engine::Solution by_threats = (solver.*question)(setup, engine::Attack::threats, limits);
    if (by_threats.result != engine::Solved::unknown) return by_threats;
    engine::Solution by_fours = (solver.*question)(setup, engine::Attack::fours, for_fours(limits));
    by_fours.nodes += by_threats.nodes;
    return by_fours;
}

}  // namespace gomoku::review
