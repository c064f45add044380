#include "parallel_search.hpp"

#include <algorithm>
#include <stop_token>
#include <thread>
#include <utility>
#include <vector>

#include "search.hpp"

namespace gomoku::engine {
namespace {

/// A proof counts for more than any depth, and a quicker win for more than a slower.
std::pair<int, int> result_rank(const Analysis& analysis) {
    return {is_win(analysis.score) ? analysis.score : 0, analysis.depth};
}

}  // namespace

Analysis parallel_search(const Setup& setup, const Weights& weights, TranspositionTable& table,
                         const Limits& limits, const Engine::Progress& progress) {
    std::vector<Analysis> results(std::min(limits.threads, max_threads));
    SharedSearch shared;
    {
        std::vector<std::jthread> helpers;
        for (std::size_t i = 1; i < results.size(); ++i) {
            helpers.emplace_back([&, i](std::stop_token stop) {
                Limits own = limits;
                own.stop = std::move(stop);
                own.enough.reset();
                results[i] = Search(setup, weights, table, own, &shared).run({});
            });
        }
        results.front() = Search(setup, weights, table, limits, &shared).run(progress);
        // All are told before any is waited for.
        for (std::jthread& helper : helpers) helper.request_stop();
    }
    Analysis best = std::ranges::max(results, {}, result_rank);
    best.nodes = std::max(results.front().nodes, shared.nodes.load());
    return best;
}

}  // namespace gomoku::engine
