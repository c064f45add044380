#include "gomoku/engine/engine.hpp"

#include "search.hpp"

namespace gomoku::engine {

Engine::Engine(std::size_t table_bytes) : Engine(table_bytes, shipped_weights()) {}

Engine::Engine(std::size_t table_bytes, const Weights& weights)
    : weights_(weights), table_(std::make_unique<Table>(table_bytes)) {}

Engine::~Engine() = default;

Analysis Engine::search(const Setup& setup, const Limits& limits, const Progress& progress) {
    Position position(setup, weights_);
    table_->begin_search();
    return Search(position, *table_, limits).run(progress);
}

void Engine::forget() {
    table_->clear();
}

}  // namespace gomoku::engine
