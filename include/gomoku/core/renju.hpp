#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "gomoku/core/board.hpp"
#include "gomoku/core/spelling.hpp"

namespace gomoku {

enum class Foul : std::uint8_t { overline, double_four, double_three };

constexpr auto spellings(Foul) {
    return spelled("overline", "double_four", "double_three");
}

/// The foul, if any, that Black would commit by playing on this free point.
std::optional<Foul> foul_at(const Board& board, Point point);

/// Every point forbidden to Black, ordered by x and then y.
std::vector<Point> forbidden_points(const Board& board);

}  // namespace gomoku
