#include "multi_pv.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <utility>

#include "engine/search/budget.hpp"

namespace gomoku::engine {
namespace {

bool is_used_up(const Limits& limits, std::uint64_t nodes) {
    return limits.stop.stop_requested() || is_past(limits.deadline) ||
           (limits.nodes && nodes >= *limits.nodes);
}

/// Each search repeats the shallower iterations, which the transposition table makes cheap.
std::vector<Analysis> lines_at_depth(Engine& engine, const Setup& setup, const Limits& limits,
                                     std::size_t count, int depth, std::uint64_t& nodes) {
    Limits next = limits;
    next.depth = depth;
    next.enough.reset();
    std::vector<Analysis> lines;
    do {
        if (limits.nodes) next.nodes = *limits.nodes - nodes;
        Analysis found = engine.search(setup, next);
        nodes += found.nodes;
        if (!found.move()) break;
        next.excluded.push_back(*found.move());
        lines.push_back(std::move(found));
    } while (lines.size() < count && !is_used_up(limits, nodes));
    std::ranges::stable_sort(lines, std::greater(), &Analysis::score);
    return lines;
}

}  // namespace

std::vector<Analysis> search_multi_pv(Engine& engine, const Setup& setup, const Limits& limits,
                                      std::size_t count, const MultiPvProgress& progress) {
    std::vector<Analysis> best;
    std::uint64_t nodes = 0;
    for (int depth = 1; depth <= limits.depth; ++depth) {
        std::vector<Analysis> lines = lines_at_depth(engine, setup, limits, count, depth, nodes);
        const bool cut_short = is_used_up(limits, nodes);
        // A search ends early at a proof, or when there is only one move.
        const bool deepened = std::ranges::count(lines, depth, &Analysis::depth) > 0;
        if (depth > 1 && (cut_short || !deepened)) break;
        best = std::move(lines);
        if (!best.empty()) progress(best);
        if (cut_short || is_past(limits.enough)) break;
    }
    for (Analysis& line : best) line.nodes = nodes;
    return best;
}

}  // namespace gomoku::engine
