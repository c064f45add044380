#pragma once

// What the network is told of a position, in play and in training alike.

#include <algorithm>
#include <array>
#include <cstdlib>

#include "position.hpp"
#include "weights.hpp"

namespace gomoku::engine {

/// The rows that make up one side's view of a point.
using Glance = std::array<int, 6>;

inline Glance glance_at(const Position& position, Cell cell, Side side) {
    return {position.sight(cell, side, 0),
            position.sight(cell, side, 1),
            position.sight(cell, side, 2),
            position.sight(cell, side, 3),
            Weights::first_own_pattern + position.pattern(cell, side).index(),
            Weights::first_other_pattern + position.pattern(cell, other(side)).index()};
}

/// Places in `Network::contexts`.
inline std::array<int, 3> contexts_of(const Position& position) {
    const auto arsenal = [&](Side side) {
        return static_cast<int>(position.threats(side) >> static_cast<int>(Threat::three)) %
               Weights::arsenals;
    };
    const Side us = position.to_move();
    const int kind = position.variant() > Variant::renju    ? 4
                     : position.variant() == Variant::renju ? 2 + us
                                                            : static_cast<int>(position.variant());
    return {arsenal(us), Weights::arsenals + arsenal(other(us)), 2 * Weights::arsenals + kind};
}

/// A place in `Network::nearness`.
inline int distance_index(Cell from, Cell to) {
    const int across = std::abs(from % stride - to % stride);
    const int down = std::abs(from / stride - to / stride);
    if (from == no_cell) return Weights::distances - 1;
    return std::min(across, 5) * 6 + std::min(down, 5);
}

}  // namespace gomoku::engine
