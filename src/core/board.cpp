#include "gomoku/core/board.hpp"

#include <cassert>
#include <stdexcept>

namespace gomoku {

Board::Board(int size) : size_(size) {
    if (size < min_size || size > max_size) {
        throw std::invalid_argument("the board size must be from 5 to 22");
    }
}

Run Board::run_through(Point point, Point direction, Colour colour) const {
    Run run{point - direction, point + direction, 1};
    for (; at(run.before) == colour; ++run.length) run.before = run.before - direction;
    for (; at(run.after) == colour; ++run.length) run.after = run.after + direction;
    return run;
}

void Board::place(Point point, Colour colour) {
    assert(is_free(point));
    cells_[cell(point)] = static_cast<std::uint8_t>(static_cast<int>(colour) + 1);
    ++stones_;
}

void Board::lift(Point point) {
    assert(at(point));
    cells_[cell(point)] = vacant;
    --stones_;
}

}  // namespace gomoku
