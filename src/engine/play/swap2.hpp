#pragma once

#include <vector>

#include "gomoku/engine/engine.hpp"

namespace gomoku::engine {

/// Adds stones until the setup has `stones` in all, aiming at a position where neither colour is
/// the better one to take. Returns those that it added.
std::vector<Point> propose_opening(Engine& engine, Setup setup, std::size_t stones,
                                   const Limits& limits);

struct Swap2Choice {
    Option option = Option::white;
    /// White's next stone, or the two more.
    std::vector<Point> stones;
};

/// With three stones on the board, or five.
Swap2Choice choose_colour(Engine& engine, const Setup& setup, const Limits& limits);

}  // namespace gomoku::engine
