#pragma once

#include <vector>

#include "gomoku/engine/engine.hpp"

namespace gomoku::engine {

/// All that one player does on a turn of Swap2, since the protocol asks for it at once.
struct Swap2Reply {
    /// The opener's three stones count as placing more.
    Option option = Option::place_two;
    /// Those, or the two more, or White's next stone.
    std::vector<Point> stones;
};

/// With no stones on the board, or three, or five.
Swap2Reply reply_to_swap2(Engine& engine, Setup setup, Limits limits);

}  // namespace gomoku::engine
