#pragma once

#include <array>
#include <vector>

#include "budget.hpp"
#include "engine/board/position.hpp"

namespace gomoku::engine {

/// The max-n search for three players: each in turn maximises its own payoff. Two-player threat
/// logic does not apply: a four may be left for the next player to block, and an open four is
/// stopped if both others spend a move on it.
class MaxnSearch {
public:
    /// All three must still be playing.
    explicit MaxnSearch(const Game& game);

    /// The mover is Black there, and both others are White.
    const Position& mover_position() const { return positions_[mover_]; }

    /// Whether a five threatens that the others cannot be left to block.
    bool must_block() const { return !forced_blocks().empty(); }
    Cell best_move(const Limits& limits);

private:
    /// Each colour's expected share of the win.
    using Payoffs = std::array<double, 3>;

    static int next_player(int player) { return (player + 1) % 3; }
    int fives(int player) const { return positions_[player].count(black, Threat::five); }

    void play(Cell cell);
    void undo();
    CellSet forced_blocks() const;
    std::vector<Cell> ordered_moves(std::size_t limit) const;
    Payoffs evaluate() const;
    Payoffs search(int depth, int ply, Budget& budget);
    Payoffs search_move(Cell cell, int depth, int ply, Budget& budget);

    /// By colour: the board with that colour's stones as Black, and all others as White.
    std::vector<Position> positions_;
    int mover_;
};

}  // namespace gomoku::engine
