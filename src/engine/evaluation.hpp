#pragma once

// What the weights make of a position and of a move.

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "position.hpp"

namespace gomoku::engine {

inline int arsenal(const Position& position, Side side) {
    return static_cast<int>(position.threats(side) >> static_cast<int>(Threat::three)) %
           Weights::arsenals;
}

inline int greatest_threat(const Position& position, Side side) {
    return static_cast<int>(std::bit_width(position.threats(side) | 1)) - 1;
}

inline int distance_index(Cell from, Cell to) {
    const int across = std::abs(from % stride - to % stride);
    const int down = std::abs(from / stride - to / stride);
    if (from == no_cell) return Weights::distances - 1;
    return std::min(across, 5) * 6 + std::min(down, 5);
}

/// For the side to move. It is never taken for a forced result.
inline int evaluate(const Position& position) {
    constexpr int most = 6000;
    const Side us = position.to_move();
    const int score =
        position.worth_as_ours(us) + position.worth_as_theirs(other(us)) +
        position.weights().standoff[arsenal(position, us)][arsenal(position, other(us))];
    return std::clamp(score, -most, most);
}

/// How likely the side to move is to find this its best move. Only differences mean anything.
inline int rate_move(const Position& position, Cell cell) {
    const Weights& weights = position.weights();
    const Side us = position.to_move();
    const Pattern ours = position.pattern(cell, us);
    return weights.patterns[ours.index()].attack +
           weights.patterns[position.pattern(cell, other(us)).index()].defence +
           weights.nearness[0][distance_index(position.last_move(0), cell)] +
           weights.nearness[1][distance_index(position.last_move(1), cell)] +
           weights.retort[greatest_threat(position, other(us))][static_cast<int>(ours.threat())];
}

}  // namespace gomoku::engine
