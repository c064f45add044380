#include "board_control.hpp"

#include <algorithm>

#include "gomoku/i18n/translate.hpp"

namespace gomoku::client::window {
namespace {

constexpr Millis drop_duration{160};

std::vector<Point> points_of(const GameAction& action) {
    if (const auto* move = std::get_if<Move>(&action))
        return *move ? std::vector{**move} : std::vector<Point>{};
    const auto* proposal = std::get_if<Proposal>(&std::get<OpeningDecision>(action));
    return proposal ? proposal->points : std::vector<Point>{};
}

void draw_hint(Canvas& canvas, const Grid& grid, const GameAction& advice,
               const std::vector<Point>& proposals) {
    for (const Point point : points_of(advice)) {
        if (std::ranges::count(proposals, point) == 0) {
            draw_advice(canvas, grid, point);
        } else {
            canvas.ring(grid.at(point), grid.step() * 0.56F, theme::advice, grid.step() * 0.18F);
        }
    }
}

}  // namespace

void BoardControl::draw(Ui& ui, Rect area, const std::optional<GameAction>& advice, bool numbered) {
    const RoomState* state = session_.model().state();
    const Settings& settings = state ? state->settings : session_.plan().settings;
    const Grid grid(area, settings.rules().size, ui.canvas().scale());
    BoardScene shown = scene(ui);
    shown.numbered = numbered;
    draw_board(ui.canvas(), assets_, grid, shown);
    if (!session_.inside()) {
        if (!state || !state->result) ui.canvas().fill(area, with_alpha(theme::page, 0.45F));
        return;
    }

    if (!session_.busy()) sent_.reset();
    if (playback_.is_live()) {
        // A hint's rings would cover those of a clash.
        if (advice && !shown.opening.clash)
            draw_hint(ui.canvas(), grid, *advice, shown.opening.proposals);
        draw_ghost_stone(ui, grid);
    } else {
        ui.canvas().fill(area, with_alpha(theme::page, 0.18F));
        ui.canvas().outline(area, theme::warning, 0, 3);
        draw_board_label(
            ui.canvas(), grid, Edge::top,
            tr("Move {} of {} · click the board to return", playback_.ply(), playback_.plies()),
            theme::warning);
    }
    input_.add(ui, grid, keys(), [this](int steps) { playback_.step(-steps); });
}

void BoardControl::on_stone_played(Point point, Instant now) {
    last_stone_at_ = now;
    input_.set_origin(point);
}

BoardScene BoardControl::scene(Ui& ui) const {
    const RoomState* state = session_.model().state();
    if (!state || !state->game) return {};
    BoardScene scene = scene_of(*state->game, playback_.ply());
    if (!playback_.is_live()) return scene;
    if (const auto turn = state->turn()) {
        scene.forbidden = state->game->forbidden_points();
        if (turn->opening) scene.opening.zone = turn->opening->zone;
    }
    if (draft_.is_open()) scene.opening = {.proposals = draft_.points(), .clash = draft_.clash()};
    if (const Millis since = elapsed(last_stone_at_, ui.now()); since < drop_duration) {
        scene.drop_progress = static_cast<float>(since.count()) / drop_duration.count();
        ui.redraw_at(ui.now() + Millis{16});
    }
    return scene;
}

BoardInput::Keys BoardControl::keys() const {
    const RoomModel& model = session_.model();
    if (model.is_spectator() || !model.state()->turn()) return BoardInput::Keys::none;
    // Digits and arrows are then for the number.
    if (model.our_turn() && model.state()->turn()->step() == StepKind::number)
        return BoardInput::Keys::none;
    return playback_.is_live() ? BoardInput::Keys::names_and_arrows : BoardInput::Keys::names;
}

void BoardControl::draw_ghost_stone(Ui& ui, const Grid& grid) {
    if (!session_.model().our_turn()) return;
    const Game& game = *session_.model().state()->game;
    const auto colour = game.turn()->stone;
    const std::optional<Point> point = sent_ ? sent_ : input_.hovered_point(ui, grid);
    if (!point || !game.board().is_free(*point)) return;
    if (draft_.is_open()) {
        const bool marked = std::ranges::count(draft_.points(), *point) > 0;
        const bool refused = draft_.clash() && draft_.clash()->point == point;
        if (!marked && !refused) draw_ghost_proposal(ui.canvas(), grid, *point);
    }
    if (!colour || game.check(point)) return;
    assets_.stones.draw(ui.canvas(), *colour, grid.at(*point), stone_diameter(grid),
                        sent_ ? 0.8F : 0.5F);
}

void BoardControl::place(Point point) {
    if (!playback_.is_live()) return playback_.go_live();
    // Ignore clicks until the relay has answered the last move.
    if (session_.busy() || !session_.inside()) return;
    if (draft_.is_open()) return mark_(point);
    const std::optional<Game>& game = session_.model().state()->game;
    act_(game ? command_for(Move(point), *game) : command::Place{point, 0});
    sent_ = point;
}

}  // namespace gomoku::client::window
