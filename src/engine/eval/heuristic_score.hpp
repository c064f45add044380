#pragma once

#include <array>

#include "engine/board/position.hpp"

namespace gomoku::engine {

/// A hand-written score of how much a stone improves its owner's lines, for players that do not use
/// the network. The product rewards several lines at once, since a single one can be blocked.
inline int heuristic_score(const Position& position, Cell cell, Side side) {
    constexpr std::array<int, shape_count> shape_scores{0, 0,  0,  1,  2,  6,  7,
                                                        8, 10, 24, 26, 20, 60, 200};
    int sum = 0;
    int product = 1;
    for (int direction = 0; direction < 4; ++direction) {
        const int line = shape_scores[static_cast<int>(position.shape(cell, side, direction))];
        sum += line;
        product *= 8 + line;
    }
    return sum + product / 2048;
}

}  // namespace gomoku::engine
