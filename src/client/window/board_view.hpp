#pragma once

#include <optional>
#include <vector>

#include "gomoku/core/game.hpp"

#include "layout.hpp"
#include "screen.hpp"

namespace gomoku::client::window {

struct BoardScene {
    /// Null for an empty board.
    const Game* game = nullptr;
    std::vector<Point> forbidden;
    bool numbered = false;
    /// How far the last stone has come down, from 0 to 1.
    float landing = 1;
};

float stone_diameter(const Grid& grid);

void draw_board(Canvas& canvas, Desk& desk, const Grid& grid, const BoardScene& scene);

}  // namespace gomoku::client::window
