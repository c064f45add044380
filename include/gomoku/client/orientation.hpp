#pragma once

#include <cstddef>

#include "gomoku/core/board.hpp"
#include "gomoku/core/symmetry.hpp"

namespace gomoku::client {

/// A rotation or reflection of the whole board, from a record's points to those that are shown.
struct Orientation {
    int size = 15;
    /// An index into `symmetries`.
    std::size_t symmetry = 0;

    bool is_identity() const { return symmetry == 0; }

    Point shown(Point stored) const { return from_centred(symmetries[symmetry](centred(stored))); }
    Move shown(Move stored) const { return stored ? Move(shown(*stored)) : stored; }

    Point stored(Point shown) const {
        const auto [x_axis, y_axis] = symmetries[symmetry];
        const Symmetry inverse{{x_axis.x, y_axis.x}, {x_axis.y, y_axis.y}};
        return from_centred(inverse(centred(shown)));
    }
    Move stored(Move shown) const { return shown ? Move(stored(*shown)) : shown; }

    friend bool operator==(Orientation, Orientation) = default;

private:
    /// In half steps, since the centre of an even board lies between the lines.
    Point centred(Point point) const { return point * 2 - Point{size - 1, size - 1}; }
    Point from_centred(Point point) const {
        return {(point.x + size - 1) / 2, (point.y + size - 1) / 2};
    }
};

}  // namespace gomoku::client
