#pragma once

#include <initializer_list>
#include <string_view>

#include "gomoku/core/board.hpp"

namespace gomoku::test {

/// Drawn from the top left of a 15×15 board: X is Black, O White, and * the point in question.
struct Diagram {
    Diagram(std::initializer_list<std::string_view> rows) {
        Point point;
        for (const std::string_view row : rows) {
            for (const char mark : row) {
                if (mark == 'X') board.place(point, Colour::black);
                if (mark == 'O') board.place(point, Colour::white);
                if (mark == '*') star = point;
                if (mark != ' ') ++point.x;
            }
            point = {0, point.y + 1};
        }
    }

    Board board{15};
    Point star;
};

}  // namespace gomoku::test
