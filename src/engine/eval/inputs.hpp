#pragma once

// What the network is told of a position, in play and in training alike.

#include <algorithm>
#include <array>
#include <cstdlib>

#include "engine/board/position.hpp"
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

/// Below `Network::kinds`. Only renju treats the colours differently.
inline int kind_of(const Position& position) {
    switch (position.variant()) {
        case Variant::freestyle: return 0;
        case Variant::standard: return 1;
        case Variant::renju: return position.to_move() == black ? 2 : 3;
        case Variant::caro:
        case Variant::loose_caro: break;
    }
    return 4;
}

/// Places in `Network::contexts`.
inline std::array<int, 3> contexts_of(const Position& position) {
    const auto arsenal = [&](Side side) {
        return static_cast<int>(position.threats(side) >> static_cast<int>(Threat::three)) %
               Weights::arsenals;
    };
    const Side us = position.to_move();
    return {arsenal(us), Weights::arsenals + arsenal(other(us)),
            2 * Weights::arsenals + kind_of(position)};
}

/// A place in `Network::nearness`.
inline int distance_index(Cell from, Cell to) {
    if (from == no_cell) return Weights::distances - 1;
    const int across = std::abs(from % stride - to % stride);
    const int down = std::abs(from / stride - to / stride);
    return std::min(across, 5) * 6 + std::min(down, 5);
}

}  // namespace gomoku::engine
