#pragma once

#include "gomoku/engine/engine.hpp"

namespace gomoku::engine {

/// Searches on `limits.threads` threads, by Lazy SMP: each searches the whole tree, and they help
/// each other through the table alone. The caller's thread reports the progress, and ends the rest.
Analysis lazy_smp(const Setup& setup, const Weights& weights, TranspositionTable& table,
                  const Limits& limits, const Engine::Progress& progress);

}  // namespace gomoku::engine
