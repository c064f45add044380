#pragma once

// Forcing moves for proofs. The sets in `threats.hpp` leave out renju's rare cases, for speed.

#include <algorithm>

#include "engine/board/position.hpp"

namespace gomoku::engine {

/// Whether a stone of the side's would make a four or better in this direction, legal or not.
inline bool makes_four(const Position& position, Cell cell, Side side, int direction) {
    const Shape shape = position.shape(cell, side, direction);
    return shape >= Shape::four || shape == Shape::foul;
}

/// The best that a stone of the side's would make in any one line.
inline Shape best_shape(const Position& position, Cell cell, Side side) {
    return std::max({position.shape(cell, side, 0), position.shape(cell, side, 1),
                     position.shape(cell, side, 2), position.shape(cell, side, 3)});
}

/// Where the side would make a four, legal or not.
CellSet four_points(const Position& position, Side side);

/// Those of the moves that the side to move may play.
CellSet legal(const Position& position, CellSet moves);

/// The legal fours of the side to move that leave the opponent no five.
CellSet playable_fours(const Position& position);

/// Where the side to move would make a three or better, now or after one of its fours. Nearly every
/// threat is among them.
CellSet likely_threats(const Position& position);

/// The legal moves of the side to move that stop every five of the opponent's.
CellSet legal_blocks(const Position& position);

}  // namespace gomoku::engine
