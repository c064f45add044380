#pragma once

#include "gomoku/core/notation.hpp"

#include "client/window/board/board_view.hpp"

namespace gomoku::client::window {

/// For a 15×15 board that is only there to be looked at.
inline BoardScene sample_game() {
    Game game({}, {Seat{0}, Seat{1}});
    for (const Move move : parse_moves("h8 i9 j8 i8 i7 g9 h9 h6 h10 h7 g10 j7 k9 l10 i10", 15))
        game.play(move);
    return scene_of(game);
}

}  // namespace gomoku::client::window
