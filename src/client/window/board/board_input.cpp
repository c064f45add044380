#include "board_input.hpp"

#include <algorithm>

#include "gomoku/core/text.hpp"

namespace gomoku::client::window {
namespace {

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

void BoardInput::add(Ui& ui, const Grid& grid, std::function<void(int)> scroll) {
    if (cursor_ && ui.shows_focus(id)) {
        const Rect frame = around(grid.at(*cursor_), grid.step() + 4, grid.step() + 4);
        ui.canvas().outline(frame, {20, 110, 235}, 6, 3);
    }
    ui.add({.id = id,
            .area = grid.area(),
            .click =
                [this, grid](Vec at) {
                    if (const auto point = grid.point_at(at)) pick(*point);
                },
            .key = [this, size = grid.size()](const Key& pressed) { return key(pressed, size); },
            .scroll = std::move(scroll),
            .part =
                [grid](Vec at) {
                    const auto point = grid.point_at(at);
                    return point ? point->y * grid.size() + point->x : -1;
                },
            .click_focuses = true});
}

std::optional<Point> BoardInput::hovered_point(const Ui& ui, const Grid& grid) const {
    if (cursor_ && ui.shows_focus(id)) return cursor_;
    const auto pointer = ui.pointer_within(grid.area());
    return pointer ? grid.point_at(*pointer) : std::nullopt;
}

void BoardInput::pick(Point point) {
    typed_.clear();
    cursor_ = point;
    pick_(point);
}

bool BoardInput::key(const Key& key, int size) {
    const Point middle{size / 2, size / 2};
    if (const auto step = arrow_step(key.code); step && arrows_) {
        const Point next = cursor_ ? *cursor_ + *step : middle;
        cursor_ = {std::clamp(next.x, 0, size - 1), std::clamp(next.y, 0, size - 1)};
        typed_.clear();
        return true;
    }
    if (key.activates()) {
        if (cursor_) pick(*cursor_);
        cursor_ = cursor_.value_or(middle);
        return true;
    }
    return !key.control && type(lower_case(key.text), size);
}

/// A letter moves the cursor to its column, and digits to their row.
bool BoardInput::type(const std::string& text, int size) {
    if (text.size() != 1) return false;
    const char typed = text.front();
    Point point = cursor_.value_or(Point{size / 2, size / 2});
    if (typed >= 'a' && typed < 'a' + size) {
        typed_.clear();
        point.x = typed - 'a';
    } else if (typed >= '0' && typed <= '9') {
        typed_ += typed;
        if (std::stoi(typed_) > size || typed_.size() > 2) typed_ = text;
        point.y = std::clamp(size - std::stoi(typed_), 0, size - 1);
    } else {
        return false;
    }
    cursor_ = point;
    return true;
}

}  // namespace gomoku::client::window
