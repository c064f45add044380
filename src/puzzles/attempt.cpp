#include "gomoku/puzzles/attempt.hpp"

namespace gomoku::puzzles {

review::Position Attempt::position() const {
    review::Position now = puzzle.position;
    for (const Point point : played) now = now.after(point);
    return now;
}

void Attempt::apply(Point move, const Ruling& ruling) {
    if (ruling.outcome == Outcome::wrong) ++wrong_moves;
    if (ruling.outcome != Outcome::right && ruling.outcome != Outcome::solved) return;
    solved = ruling.outcome == Outcome::solved;
    played.push_back(move);
    if (!solved) played.push_back(ruling.line.front());
}

}  // namespace gomoku::puzzles
