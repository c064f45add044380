#pragma once

// Static threat analysis and move generation, for the side to move.

#include "position.hpp"

namespace gomoku::engine {

inline bool is_caro(const Position& position) {
    return position.variant() == Variant::caro || position.variant() == Variant::loose_caro;
}

/// Where the four that the side would make at `cell` must be blocked.
Cell block_of_four(const Position& position, Cell cell, Side side);

/// The number of stones until a forced five, or 0 if finding one would take a search.
int stones_to_static_win(const Position& position);

/// Where the side would make a four or better, short of five.
CellSet fours(const Position& position, Side side);

/// The moves that stop every five of theirs. Renju may forbid them.
CellSet blocks(const Position& position);

/// The moves that do not lose at once to what is on the board: a win if we have one, the answers
/// to their threat if they have one, and otherwise every candidate. Renju may forbid some.
CellSet generate_moves(const Position& position);

/// For when `generate_moves` has no legal move: the centre of an empty board, or in a lost game a
/// block of the greatest threat. `no_cell` if no move is legal.
Cell fallback_move(const Position& position);

}  // namespace gomoku::engine
