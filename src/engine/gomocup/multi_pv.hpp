#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "gomoku/engine/engine.hpp"

namespace gomoku::engine {

/// Called after each depth.
using MultiPvProgress = std::function<void(const std::vector<Analysis>&)>;

/// The lines of the `count` best moves, best first, deepened together within the limits. There are
/// fewer if the other moves are excluded or lose at once. Each has the node count of them all.
std::vector<Analysis> search_multi_pv(Engine& engine, const Setup& setup, const Limits& limits,
                                      std::size_t count, const MultiPvProgress& progress);

}  // namespace gomoku::engine
