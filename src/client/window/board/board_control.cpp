#include "board_control.hpp"

namespace gomoku::client::window {
namespace {

constexpr Millis drop_duration{160};

}  // namespace

void BoardControl::draw(Ui& ui, Rect area, const std::optional<Reply>& advice, bool numbered) {
    const RoomState* state = session_.model().state();
    const Settings& settings = state ? state->settings : session_.plan().settings;
    const Grid grid(area, settings.rules().size, ui.canvas().scale());
    BoardScene scene = state && state->game ? scene_of(*state->game) : BoardScene();
    scene.numbered = numbered;
    if (state && state->turn()) scene.forbidden = state->game->forbidden_points();
    if (const Millis since = elapsed(last_stone_at_, ui.now()); since < drop_duration) {
        scene.drop_progress = static_cast<float>(since.count()) / drop_duration.count();
        ui.redraw_at(ui.now() + Millis{16});
    }
    draw_board(ui.canvas(), assets_, grid, scene);
    if (!session_.inside()) {
        ui.canvas().fill(area, with_alpha(theme::page, 0.45F));
        return;
    }

    if (!session_.busy()) sent_.reset();
    if (const auto* move = advice ? std::get_if<Move>(&*advice) : nullptr; move && *move) {
        draw_advice(ui.canvas(), grid, **move);
    }
    draw_ghost_stone(ui, grid);
    input_.add(ui, grid);
}

void BoardControl::on_stone_played(Point point, Instant now) {
    last_stone_at_ = now;
    input_.start_cursor_at(point);
}

void BoardControl::draw_ghost_stone(Ui& ui, const Grid& grid) {
    if (!session_.model().our_turn()) return;
    const Game& game = *session_.model().state()->game;
    const auto colour = game.turn()->stone;
    const std::optional<Point> point = sent_ ? sent_ : input_.hovered_point(ui, grid);
    if (!colour || !point || game.check(point)) return;
    assets_.stones.draw(ui.canvas(), *colour, grid.at(*point), stone_diameter(grid),
                        sent_ ? 0.8F : 0.5F);
}

void BoardControl::place(Point point) {
    // Ignore clicks until the relay has answered the last move.
    if (session_.busy() || !session_.inside()) return;
    act_(command::Place{point, session_.model().state()->ply()});
    sent_ = point;
}

}  // namespace gomoku::client::window
