#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "gomoku/client/study.hpp"

namespace gomoku::client {

/// A line that is played out on the board without being in the tree.
struct LinePreview {
    /// It begins after so many of the study's moves.
    std::size_t from = 0;
    std::vector<Move> moves;
    /// How many of them are on the board.
    int shown = 1;

    void step(int plies) {
        shown = static_cast<int>(std::clamp<long>(long{shown} + plies, 0, std::ssize(moves)));
    }

    /// The study goes to the move that is shown.
    void add_to(Study& study) const {
        study.slide(static_cast<int>(from) - static_cast<int>(study.ply()));
        study.add_line(moves);
        study.slide(shown);
    }
};

}  // namespace gomoku::client
