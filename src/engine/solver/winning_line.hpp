#pragma once

#include <vector>

#include "vct_search.hpp"

namespace gomoku::engine {

/// The main line of a win that has been proved. `shortening` bounds the search for a shorter one.
/// Whatever the tables have lost of the proof is found again, within `replay`.
std::vector<Point> winning_line(Position& position, Side attacker, Attack attack,
                                SolverTables& tables, Budget& shortening, Budget& replay);

}  // namespace gomoku::engine
