#pragma once

#include "gomoku/engine/engine.hpp"

namespace gomoku::engine {

/// Searches on `limits.threads` threads, by simplified ABDADA: each searches the whole tree, but
/// defers a move that another is searching, whose result it then finds in the table. The caller's
/// thread reports the progress, and ends the rest.
Analysis parallel_search(const Setup& setup, const Weights& weights, TranspositionTable& table,
                         const Limits& limits, const Engine::Progress& progress);

}  // namespace gomoku::engine
