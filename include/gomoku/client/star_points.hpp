#pragma once

#include <vector>

#include "gomoku/core/point.hpp"

namespace gomoku::client {

/// The dots that help the eye across a board of this size.
inline std::vector<Point> star_points(int size) {
    std::vector<Point> points;
    const int middle = size / 2;
    if (size % 2 == 1) points.push_back({middle, middle});
    if (size < 9) return points;
    const int near = size >= 13 ? 3 : 2;
    for (const int line : {near, size - 1 - near}) {
        points.insert(points.end(), {{line, near}, {line, size - 1 - near}});
        if (size >= 19 && size % 2 == 1)
            points.insert(points.end(), {{line, middle}, {middle, line}});
    }
    return points;
}

}  // namespace gomoku::client
