#pragma once

#include <functional>
#include <string>
#include <vector>

#include "gomoku/core/point.hpp"

#include "client/window/board/stones.hpp"
#include "client/window/ui/scroller.hpp"

namespace gomoku::client::window {

struct ListedMove {
    Move move;
    Colour colour = Colour::black;
    /// Shown after the move's name, such as `?!`.
    std::string suffix;
    sf::Color suffix_colour = theme::muted;
    /// The opening's decisions that followed it.
    std::string decisions;
};

struct MoveList {
    std::vector<ListedMove> moves;
    /// Its name stays in view above the moves. Optional.
    std::string opening;
    int board_size = 0;
    int columns = 2;
    /// The ply of the position shown.
    int current = 0;
    /// Whether to scroll to that move.
    bool reveals_current = false;
    /// Called with the clicked move's number, from 1.
    std::function<void(int)> pick;
};

void draw_move_list(Ui& ui, Rect area, Scroller& scroller, Stones& stones, const MoveList& list);

}  // namespace gomoku::client::window
