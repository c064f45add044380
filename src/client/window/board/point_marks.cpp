#include "point_marks.hpp"

#include "gomoku/core/text.hpp"

namespace gomoku::client::window {

void draw_point_text(Canvas& canvas, const Grid& grid, Point point, const std::string& text,
                     sf::Color foreground) {
    const float size = grid.step() * (count_characters(text) < 3 ? 0.40F : 0.32F);
    canvas.text(text, around(grid.at(point), 1.2F * grid.step(), grid.step()),
                {size, foreground, true, Align::centre});
}

void draw_advice(Canvas& canvas, const Grid& grid, Point point) {
    canvas.disc(grid.at(point), grid.step() * 0.42F, with_alpha(theme::advice, 0.35F));
    canvas.ring(grid.at(point), grid.step() * 0.42F, theme::advice, 3);
}

}  // namespace gomoku::client::window
