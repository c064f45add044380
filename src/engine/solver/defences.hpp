#pragma once

#include "vct_search.hpp"

namespace gomoku::engine {

/// The defences of the side to move against `threat`, the opponent's win if it passed.
Defences find_defences(Position& position, Attack attack, Solution threat, SolverTables& tables,
                       const Limits& limits);

}  // namespace gomoku::engine
