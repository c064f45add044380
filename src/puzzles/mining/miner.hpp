#pragma once

#include <cstdint>
#include <vector>

#include "quotas.hpp"

namespace gomoku::puzzles {

struct Mined {
    Puzzle puzzle;
    Kind kind;
};

/// Plays one game between two of the engine's levels, and gives those of its positions that make
/// good puzzles of a wanted kind. The same seed and quotas give the same ones.
std::vector<Mined> mine_game(Rule rule, std::uint64_t seed, const Quotas& quotas);

}  // namespace gomoku::puzzles
