#pragma once

#include <cstdint>
#include <vector>

#include "gomoku/core/board.hpp"
#include "gomoku/core/spelling.hpp"

namespace gomoku {

enum class Rule : std::uint8_t { freestyle, standard, renju, caro };

constexpr auto spellings(Rule) {
    return spelled("freestyle", "standard", "renju", "caro");
}

/// The row, end to end, with which a stone of `colour` at `point` wins; empty if it does not.
/// The stone may be on the board already or not.
std::vector<Point> winning_line(const Board& board, Point point, Colour colour, Rule rule);

}  // namespace gomoku
