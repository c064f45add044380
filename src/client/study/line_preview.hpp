#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

#include "gomoku/client/study.hpp"
#include "gomoku/review/cause.hpp"

#include "autoplay.hpp"

namespace gomoku::client {

/// A line that is played out on the board without being in the tree.
struct LinePreview {
    /// It begins after so many of the study's moves.
    std::size_t from = 0;
    std::vector<Move> moves;
    /// How many of them are on the board.
    int shown = 1;
    /// If the line is a refutation: the win that it shows.
    std::optional<review::ForcedWin> punishment{};
    Autoplay autoplay{};

    /// Adds the next stone if it is time to, and returns whether it did.
    bool advance(Instant now) {
        if (shown == std::ssize(moves) || !autoplay.is_due(now)) return false;
        ++shown;
        return true;
    }

    /// The line then stops playing by itself.
    void step(int plies) {
        autoplay.stop();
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
