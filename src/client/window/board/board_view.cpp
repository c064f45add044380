#include "board_view.hpp"

#include <algorithm>

#include "gomoku/client/star_points.hpp"
#include "gomoku/core/notation.hpp"

namespace gomoku::client::window {
namespace {

const sf::Color mark_colour{232, 72, 52};
const sf::Color three_player_mark_colour{60, 190, 255};
const sf::Color victory_colour{255, 200, 40};

void draw_surface(Canvas& canvas, const Backgrounds& backgrounds, Rect area) {
    canvas.shadow(area, 0, 12);
    if (const sf::Texture* picture = backgrounds.texture()) canvas.picture(*picture, area);
    if (const sf::Color overlay = backgrounds.palette().overlay; overlay.a > 0)
        canvas.fill(area, overlay);
    canvas.outline(area, with_alpha(sf::Color::Black, 0.22F), 0, 3);
}

void draw_lines(Canvas& canvas, const Grid& grid, sf::Color foreground) {
    const int last = grid.size() - 1;
    const float thin = std::max(1.F, std::floor(canvas.scale() + 0.25F)) / canvas.scale();
    const float length = grid.step() * static_cast<float>(last);
    const Vec middle = (grid.at({0, 0}) + grid.at({last, last})) / 2.F;
    for (int line = 1; line < last; ++line) {
        const Vec on_line = grid.at({line, line});
        canvas.fill(around({on_line.x, middle.y}, thin, length), with_alpha(foreground, 0.8F));
        canvas.fill(around({middle.x, on_line.y}, length, thin), with_alpha(foreground, 0.8F));
    }
    canvas.outline(around(middle, length + 3 * thin, length + 3 * thin), foreground, 0, 2 * thin);
    for (const Point star : star_points(grid.size())) {
        canvas.disc(grid.at(star), std::clamp(grid.step() * 0.09F, 2.5F, 5.F), foreground);
    }
}

void draw_coordinates(Canvas& canvas, const Grid& grid, sf::Color foreground) {
    const TextStyle style{std::clamp(grid.step() * 0.32F, 11.F, 14.F), foreground, true,
                          Align::centre};
    const Rect area = grid.area();
    const float from_edge = (grid.at({0, 0}).x - area.left - grid.step() * 0.4F) / 2 + 1;
    for (int line = 0; line < grid.size(); ++line) {
        const Vec on_line = grid.at({line, line});
        for (const float edge : {from_edge, area.width - from_edge}) {
            canvas.text(column_name(line), around({on_line.x, area.top + edge}, 30, 20), style);
            canvas.text(row_name(line, grid.size()), around({area.left + edge, on_line.y}, 30, 20),
                        style);
        }
    }
}

void draw_forbidden(Canvas& canvas, const Grid& grid, Point point) {
    const Vec centre = grid.at(point);
    const float arm = grid.step() * 0.13F;
    canvas.disc(centre, grid.step() * 0.29F, with_alpha({255, 214, 204}, 0.8F));
    for (const Vec reach : {Vec(arm, arm), Vec(arm, -arm)}) {
        canvas.line(centre - reach, centre + reach, theme::danger,
                    std::max(2.F, grid.step() * 0.075F));
    }
}

void draw_stones(Canvas& canvas, Stones& stones, const Grid& grid, const BoardScene& scene) {
    const float diameter = stone_diameter(grid);
    const float last_stone_height = (1 - scene.drop_progress) * (1 - scene.drop_progress);
    const auto height = [&](const SceneStone& stone) {
        return &stone == &scene.stones.back() ? last_stone_height : 0;
    };
    for (const SceneStone& stone : scene.stones) {
        stones.draw_shadow(canvas, grid.at(stone.point), diameter, 1 - height(stone));
    }
    for (const SceneStone& stone : scene.stones) {
        stones.draw(canvas, stone.colour, grid.at(stone.point), diameter, 1 - 0.6F * height(stone),
                    1 + 0.3F * height(stone));
    }
}

void draw_marks(Canvas& canvas, const Grid& grid, const BoardScene& scene) {
    const float radius = stone_diameter(grid) / 2;
    const std::vector<Point>& line = scene.winning_line;
    for (const Point point : line) {
        canvas.ring(grid.at(point), radius + 1, victory_colour, grid.step() * 0.08F);
    }
    if (!line.empty() && !scene.numbered) {
        canvas.line(grid.at(line.front()), grid.at(line.back()), victory_colour,
                    grid.step() * 0.1F);
    }
    if (!scene.marks_last) return;
    const Vec last = grid.at(scene.stones.back().point);
    // With three players, a red mark would look like a red stone.
    const sf::Color colour = scene.three_players ? three_player_mark_colour : mark_colour;
    if (scene.numbered) {
        canvas.ring(last, radius + 1, colour, grid.step() * 0.07F);
    } else {
        canvas.disc(last, radius * 0.27F, colour);
    }
}

}  // namespace

BoardScene scene_of(const Game& game, std::optional<int> plies) {
    const auto all = static_cast<int>(game.moves().size());
    const int shown = std::min(plies.value_or(all), all);
    BoardScene scene{.three_players = game.order().size() == 3};
    if (shown == all) scene.winning_line = game.winning_line();
    for (const Point point : game.start().black) scene.stones.push_back({point, Colour::black});
    for (const Point point : game.start().white) scene.stones.push_back({point, Colour::white});
    for (int ply = 0; ply < shown; ++ply)
        scene.play(game.moves()[ply].move, game.moves()[ply].colour, ply + 1);
    for (const PlayedDecision& played : game.decisions())
        scene.opening.add(played.decision, played.ply, shown, scene.last_move());
    return scene;
}

float stone_diameter(const Grid& grid) {
    return grid.step() * 0.94F;
}

void draw_board_label(Canvas& canvas, const Grid& grid, Edge edge, const std::string& text,
                      sf::Color colour) {
    const TextStyle style{14, colour, true, Align::centre};
    const Rect area = grid.area();
    const float y = edge == Edge::top ? area.top + 9 : area.top + area.height - 9;
    const Rect label =
        around({centre_of(area).x, y}, std::min(area.width, canvas.width_of(text, style) + 32), 30);
    canvas.fill(label, theme::page, 15);
    canvas.outline(label, colour, 15, 1.5F);
    canvas.text(text, label, style);
}

void draw_small_board(Canvas& canvas, Rect area, int size, const std::string& board, Move last) {
    const sf::Color wood{214, 176, 116};
    const sf::Color ink = blend(wood, sf::Color::Black, 0.22F);
    canvas.fill(area, wood, 4);
    area = inset(area, 2, 2);
    const float step = area.width / static_cast<float>(size);
    const auto at = [&](int x, int y) {
        return Vec(area.left, area.top) + (Vec(sf::Vector2i(x, y)) + Vec(0.5F, 0.5F)) * step;
    };
    for (int line = 0; line < size; ++line) {
        canvas.line(at(line, 0), at(line, size - 1), ink, 0.7F);
        canvas.line(at(0, line), at(size - 1, line), ink, 0.7F);
    }
    if (std::ssize(board) != std::ptrdiff_t{size} * size) return;
    for (int index = 0; index < size * size; ++index) {
        const char stone = board[index];
        if (stone == '.') continue;
        const sf::Color other = stone == 'w' ? sf::Color::White : theme::danger;
        canvas.disc(at(index % size, index / size), step * 0.52F,
                    stone == 'b' ? sf::Color::Black : other);
    }
    if (last && last->x >= 0 && last->y >= 0 && last->x < size && last->y < size)
        canvas.disc(at(last->x, last->y), step * 0.24F, mark_colour);
}

void draw_board(Canvas& canvas, BoardAssets& assets, const Grid& grid, const BoardScene& scene) {
    const sf::Color foreground = assets.backgrounds.palette().foreground;
    draw_surface(canvas, assets.backgrounds, grid.area());
    if (scene.opening.zone) draw_zone(canvas, grid, *scene.opening.zone);
    draw_lines(canvas, grid, foreground);
    draw_coordinates(canvas, grid, foreground);
    for (const Point point : scene.forbidden) draw_forbidden(canvas, grid, point);
    draw_proposals(canvas, grid, scene.opening);
    draw_stones(canvas, assets.stones, grid, scene);
    for (const auto& [from, to, colour] : scene.rows)
        canvas.line(grid.at(from), grid.at(to), with_alpha(colour, 0.8F), grid.step() * 0.11F);
    draw_marks(canvas, grid, scene);
    for (const SceneStone& stone : scene.stones) {
        if (scene.numbered && stone.number > 0)
            draw_point_text(canvas, grid, stone.point, std::to_string(stone.number),
                            text_colour_on(stone.colour));
    }
}

}  // namespace gomoku::client::window
