#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "gomoku/core/board.hpp"
#include "gomoku/core/rule.hpp"

namespace gomoku {

/// Stones that are set up before the first move of a game for two. No legal game need lead to them.
struct StartingPosition {
    std::vector<Point> black;
    std::vector<Point> white;
    Colour to_move = Colour::black;

    std::size_t stone_count() const { return black.size() + white.size(); }

    friend bool operator==(const StartingPosition&, const StartingPosition&) = default;
};

/// The black and white stones of a board.
StartingPosition position_of(const Board& board, Colour to_move);

/// Nothing if a stone is off the board, or on another.
std::optional<Board> board_of(const StartingPosition& position, int size);

/// The colour that has a winning row anywhere on the board.
std::optional<Colour> winner_on(const Board& board, Rule rule);

}  // namespace gomoku
