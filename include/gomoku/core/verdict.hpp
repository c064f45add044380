#pragma once

#include <optional>
#include <span>
#include <stdexcept>
#include <vector>

#include "gomoku/core/rule.hpp"

namespace gomoku {

struct Verdict {
    std::optional<Colour> winner;
    /// Empty unless Black is to move in renju.
    std::vector<Point> forbidden;
};

class PositionError : public std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Judges recorded moves, Black first. Unlike a `Game` it takes them as they came: the first five
/// wins though play went on, and a forbidden stone loses only if the record ends on it.
/// Throws `PositionError` for a stone off the board or on another.
Verdict judge(std::span<const Move> moves, int size, Rule rule);

}  // namespace gomoku
