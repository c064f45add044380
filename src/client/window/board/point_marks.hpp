#pragma once

#include <string>

#include "client/window/ui/canvas.hpp"
#include "grid.hpp"

namespace gomoku::client::window {

/// Draws a short label centred on a point.
void draw_point_text(Canvas& canvas, const Grid& grid, Point point, const std::string& text,
                     sf::Color foreground);
/// Highlights the point that the engine suggests.
void draw_advice(Canvas& canvas, const Grid& grid, Point point);

}  // namespace gomoku::client::window
