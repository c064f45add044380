#include "gomoku/core/rule.hpp"

namespace gomoku {
namespace {

bool wins(const Board& board, const Run& run, Colour colour, Rule rule) {
    switch (rule) {
        case Rule::freestyle: return run.length >= 5;
        case Rule::standard: return run.length == 5;
        case Rule::renju: return colour == Colour::black ? run.length == 5 : run.length >= 5;
        // A stone next to a run must be an opponent's. The board's edge does not block.
        case Rule::caro: return run.length == 5 && !(board.at(run.before) && board.at(run.after));
    }
    return false;
}

}  // namespace

std::vector<Point> winning_line(const Board& board, Point point, Colour colour, Rule rule) {
    for (const Point direction : directions) {
        const Run run = board.run_through(point, direction, colour);
        if (!wins(board, run, colour, rule)) continue;
        std::vector<Point> line;
        for (int i = 1; i <= run.length; ++i) line.push_back(run.before + direction * i);
        return line;
    }
    return {};
}

}  // namespace gomoku
