#pragma once

#include <array>
#include <compare>
#include <optional>

namespace gomoku {

/// Zero-based, from the top left. Also serves as a step between points.
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr auto operator<=>(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, int times) { return {a.x * times, a.y * times}; }
};

/// The four directions of a line.
inline constexpr std::array<Point, 4> directions{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

/// A stone's point, or nothing for a pass.
using Move = std::optional<Point>;

}  // namespace gomoku
