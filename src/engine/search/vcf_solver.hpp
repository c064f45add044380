#pragma once

#include "budget.hpp"
#include "engine/board/position.hpp"

namespace gomoku::engine {

/// Looks for a win by continuous fours (VCF), where the defender never gets a free move.
/// What it finds is proven. To be quick it follows only fours that build on the one before.
class VcfSolver {
public:
    VcfSolver(Position& position, Budget& budget) : position_(position), budget_(budget) {}

    /// How many stones until the side to move has five, or 0 if no such win was found.
    int stones_to_win();

private:
    int attack(Cell previous, int fours_left);
    int try_four(Cell cell, int fours_left);

    Position& position_;
    Budget& budget_;
    int tries_left_ = 0;
};

}  // namespace gomoku::engine
