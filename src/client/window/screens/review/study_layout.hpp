#pragma once

// The study screen's layout. It needs no graphics, so tests can work out where to click.

#include <algorithm>

#include "client/window/ui/layout.hpp"

namespace gomoku::client::window {

/// Like `BoardLayout`, but the panel takes up some of a wide window's spare room.
struct StudyLayout {
    explicit StudyLayout(Rect window) {
        const BoardLayout plain(window);
        const float extra = std::clamp(2 * (plain.board.left - 20), 0.F, 160.F);
        board = plain.board;
        board.left -= extra / 2;
        body = inset(plain.panel, -extra / 2, 0);
        heading = cut_top(body, 52, 6);
        tabs = cut_top(body, 32, 6);
        tools = cut_bottom(body, 32, 6);
    }

    Rect board;
    Rect heading;
    Rect tabs;
    /// The open tab, the graph, the tree and the comment, from the top down.
    Rect body;
    Rect tools;
};

}  // namespace gomoku::client::window
