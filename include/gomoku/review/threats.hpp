#pragma once

// Fours and threes as players name them, by the rules alone.

#include <vector>

#include "gomoku/review/position.hpp"

namespace gomoku::review {

/// A four or an open three.
struct Row {
    /// In order along their line.
    std::vector<Point> stones;
    /// Where one more stone turns a four into five, or a three into an open four.
    std::vector<Point> points;

    friend bool operator==(const Row&, const Row&) = default;
};

/// The fours of the player to move.
std::vector<Row> fours(const Position& position);
/// Whether that player's opponent has one.
bool faces_four(const Position& position);
/// The mover's threes that a legal move turns into a four which no block can stop.
std::vector<Row> open_threes(const Position& position);

/// What a stone is part of, once it is played.
struct Threats {
    std::vector<Row> fours;
    /// At most one a line, and none along a four.
    std::vector<Row> threes;
};

Threats threats_made(const Position& position, Point move);

/// The legal moves after which the opponent has no four left. Empty too if there is none now.
std::vector<Point> blocks_of_fours(const Position& position);
/// The same for open threes.
std::vector<Point> blocks_of_threes(const Position& position);

}  // namespace gomoku::review
