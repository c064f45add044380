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

/// A move as a record has it, where colours need not take turns.
struct RecordedMove {
    Move move;
    Colour colour = Colour::black;
};

struct Win {
    /// How many moves it took.
    std::size_t ply = 0;
    Colour winner = Colour::black;
    /// Empty if Black lost by ending on a forbidden point.
    std::vector<Point> row;
};

/// The first five, whatever was played after it. Each stone must land on a free point.
std::optional<Win> first_win(Board board, std::span<const RecordedMove> moves, Rule rule);

class PositionError : public std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Judges recorded moves, Black first. It is more lenient than `Game`: the first five wins even if
/// play went on, and a forbidden move loses only if it is the last. Throws `PositionError` for a
/// stone off the board or on another.
Verdict judge(std::span<const Move> moves, int size, Rule rule);

}  // namespace gomoku
