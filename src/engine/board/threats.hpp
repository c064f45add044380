#pragma once

// What the threats on the board settle without a search. All of it is for the side to move.

#include "position.hpp"

namespace gomoku::engine {

/// How many stones until we have five by force, or 0 if that is not plain to see.
int stones_to_static_win(const Position& position);

/// Where we would make a four or better, short of five.
CellSet fours(const Position& position);

/// The moves that stop every five of theirs. Renju may forbid them.
CellSet blocks(const Position& position);

/// The moves that do not lose at once to what is on the board: a win if we have one, the answers
/// to their threat if they have one, and otherwise every candidate. Renju may forbid some.
CellSet generate_moves(const Position& position);

/// For when no legal move is sensible: on an empty board the middle, and in a lost game a block
/// for form's sake. `no_cell` if no move is legal.
Cell fallback_move(const Position& position);

}  // namespace gomoku::engine
