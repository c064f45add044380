#include "gomoku/engine/engine.hpp"

#include <cmath>

#include "parallel_search.hpp"
#include "search.hpp"

namespace gomoku::engine {

double winning_chance(int score) {
    if (is_win(std::abs(score))) return score > 0 ? 1 : 0;
    return 1 / (1 + std::exp(-static_cast<double>(score) / points_per_logit));
}

Engine::Engine(std::size_t table_bytes) : Engine(table_bytes, shipped_weights()) {}

Engine::Engine(std::size_t table_bytes, const Weights& weights)
    : weights_(weights), table_(std::make_unique<TranspositionTable>(table_bytes)) {}

Engine::~Engine() = default;

Analysis Engine::search(const Setup& setup, const Limits& limits, const Progress& progress) {
    table_->begin_search();
    if (limits.threads > 1) return parallel_search(setup, weights_, *table_, limits, progress);
    return Search(setup, weights_, *table_, limits).run(progress);
}

void Engine::forget() {
    table_->clear();
}

}  // namespace gomoku::engine
