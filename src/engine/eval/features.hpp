#pragma once

// The network's input features, shared by play and training.

#include <algorithm>
#include <array>
#include <cstdlib>

#include "engine/board/position.hpp"
#include "weights.hpp"

namespace gomoku::engine {

/// The embeddings that add up to one side's features at a point.
using FeatureIndices = std::array<int, 6>;

inline FeatureIndices feature_indices(const Position& position, Cell cell, Side side) {
    return {position.window(cell, side, 0),
            position.window(cell, side, 1),
            position.window(cell, side, 2),
            position.window(cell, side, 3),
            Weights::first_own_pattern + position.pattern(cell, side).index(),
            Weights::first_other_pattern + position.pattern(cell, other(side)).index()};
}

/// Below `Network::rule_kinds`. Only renju treats the colours differently.
inline int rule_kind(const Position& position) {
    switch (position.variant()) {
        case Variant::freestyle: return 0;
        case Variant::standard: return 1;
        case Variant::renju: return position.to_move() == black ? 2 : 3;
        case Variant::caro:
        case Variant::loose_caro: break;
    }
    return 4;
}

/// Indices into `Network::context_bias`.
inline std::array<int, 3> context_indices(const Position& position) {
    const Side us = position.to_move();
    return {position.counts(us).flags(),
            ThreatCounts::flag_sets + position.counts(other(us)).flags(),
            2 * ThreatCounts::flag_sets + rule_kind(position)};
}

/// An index into `Network::distance_bias`.
inline int distance_index(Cell from, Cell to) {
    if (from == no_cell) return Weights::distances - 1;
    const int across = std::abs(from % stride - to % stride);
    const int down = std::abs(from / stride - to / stride);
    return std::min(across, 5) * 6 + std::min(down, 5);
}

}  // namespace gomoku::engine
