#include "board_control.hpp"

#include <algorithm>

#include "gomoku/core/text.hpp"

namespace gomoku::client::window {
namespace {

constexpr Millis landing_time{160};

std::optional<Point> arrow_step(Key::Code code) {
    switch (code) {
        case Key::Code::left: return Point{-1, 0};
        case Key::Code::right: return Point{1, 0};
        case Key::Code::up: return Point{0, -1};
        case Key::Code::down: return Point{0, 1};
        default: return std::nullopt;
    }
}

}  // namespace

int BoardControl::size() const {
    const RoomState* state = session_.model().state();
    return (state ? state->settings : session_.plan().settings).rules().size;
}

void BoardControl::draw(Ui& ui, Rect area, const std::optional<Reply>& advice) {
    const RoomState* state = session_.model().state();
    const Grid grid(area, size(), ui.canvas().scale());
    BoardScene scene{.numbered = desk_.preferences.move_numbers};
    if (state && state->game) scene.game = &*state->game;
    if (state && state->turn()) scene.forbidden = state->game->forbidden_points();
    if (const Millis since = elapsed(last_stone_at_, ui.now()); since < landing_time) {
        scene.landing = static_cast<float>(since.count()) / landing_time.count();
        ui.redraw_at(ui.now() + Millis{16});
    }
    draw_board(ui.canvas(), desk_, grid, scene);
    if (!session_.inside()) {
        ui.canvas().fill(area, with_alpha(theme::page, 0.45F));
        return;
    }

    if (!session_.busy()) sent_.reset();
    if (const auto* move = advice ? std::get_if<Move>(&*advice) : nullptr; move && *move) {
        const sf::Color green{24, 150, 96};
        ui.canvas().disc(grid.at(**move), grid.step() * 0.42F, with_alpha(green, 0.35F));
        ui.canvas().ring(grid.at(**move), grid.step() * 0.42F, green, 3);
    }
    draw_ghost(ui, grid, scene);
    if (cursor_ && ui.shows_focus(id)) {
        const Rect frame = around(grid.at(*cursor_), grid.step() + 4, grid.step() + 4);
        ui.canvas().outline(frame, {20, 110, 235}, 6, 3);
    }
    ui.add({.id = id,
            .area = area,
            .click =
                [this, grid](Vec at) {
                    if (const auto point = grid.point_at(at)) place(*point);
                },
            .key = [this](const Key& pressed) { return key(pressed); },
            .part =
                [grid](Vec at) {
                    const auto point = grid.point_at(at);
                    return point ? point->y * grid.size() + point->x : -1;
                },
            .click_focuses = true});
}

void BoardControl::on_stone_played(Point point, Instant now) {
    last_stone_at_ = now;
    if (!cursor_) cursor_ = point;
}

void BoardControl::draw_ghost(Ui& ui, const Grid& grid, const BoardScene& scene) {
    if (!session_.model().our_turn()) return;
    const auto colour = scene.game->turn()->stone;
    const auto pointer = ui.pointer_within(grid.area());
    std::optional<Point> point = pointer ? grid.point_at(*pointer) : std::nullopt;
    if (cursor_ && ui.shows_focus(id)) point = cursor_;
    if (sent_) point = sent_;
    if (!colour || !point || scene.game->check(point)) return;
    desk_.stones.draw(ui.canvas(), *colour, grid.at(*point), stone_diameter(grid),
                      sent_ ? 0.8F : 0.5F);
}

void BoardControl::place(Point point) {
    typed_.clear();
    cursor_ = point;
    // A second click before the answer would be a move made blind.
    if (session_.busy() || !session_.inside()) return;
    act_(command::Place{point, session_.model().state()->ply()});
    sent_ = point;
}

bool BoardControl::key(const Key& key) {
    const Point middle{size() / 2, size() / 2};
    if (const auto step = arrow_step(key.code)) {
        const Point next = cursor_ ? *cursor_ + *step : middle;
        cursor_ = {std::clamp(next.x, 0, size() - 1), std::clamp(next.y, 0, size() - 1)};
        typed_.clear();
        return true;
    }
    if (key.activates()) {
        if (cursor_) place(*cursor_);
        cursor_ = cursor_.value_or(middle);
        return true;
    }
    return !key.control && type(lower_case(key.text));
}

/// A letter moves the cursor to its column, and digits to their row.
bool BoardControl::type(const std::string& text) {
    if (text.size() != 1) return false;
    const char typed = text.front();
    Point point = cursor_.value_or(Point{size() / 2, size() / 2});
    if (typed >= 'a' && typed < 'a' + size()) {
        typed_.clear();
        point.x = typed - 'a';
    } else if (typed >= '0' && typed <= '9') {
        typed_ += typed;
        if (std::stoi(typed_) > size() || typed_.size() > 2) typed_ = text;
        point.y = std::clamp(size() - std::stoi(typed_), 0, size() - 1);
    } else {
        return false;
    }
    cursor_ = point;
    return true;
}

}  // namespace gomoku::client::window
