#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "gomoku/core/board.hpp"

namespace gomoku {

/// A rotation or reflection of the square, about the origin.
struct Symmetry {
    /// Where it takes a step along each axis.
    Point x_axis;
    Point y_axis;

    constexpr Point operator()(Point point) const { return x_axis * point.x + y_axis * point.y; }
};

/// The identity first.
inline constexpr std::array<Symmetry, 8> symmetries{{{{1, 0}, {0, 1}},
                                                     {{0, 1}, {-1, 0}},
                                                     {{-1, 0}, {0, -1}},
                                                     {{0, -1}, {1, 0}},
                                                     {{-1, 0}, {0, 1}},
                                                     {{1, 0}, {0, -1}},
                                                     {{0, 1}, {1, 0}},
                                                     {{0, -1}, {-1, 0}}}};

/// The free points that are alike, since a symmetry of the stones takes one to another. It is
/// taken about the stones' own centroid, whatever the distance to the edges.
class Twins {
public:
    explicit Twins(const Board& board);

    /// Each has two points or more.
    const std::vector<std::vector<Point>>& groups() const { return groups_; }
    /// The first of `others` that is the point itself, or its twin.
    std::optional<Point> clash(Point point, std::span<const Point> others) const;

private:
    std::vector<std::vector<Point>> groups_;
};

}  // namespace gomoku
