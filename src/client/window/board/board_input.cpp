#include "board_input.hpp"

#include "gomoku/core/notation.hpp"
#include "gomoku/i18n/translate.hpp"

#include "board_view.hpp"

namespace gomoku::client::window {

void BoardInput::add(Ui& ui, const Grid& grid, Keys keys, std::function<void(int)> scroll) {
    if (!ui.has_focus(id) || keys == Keys::none) entry_.clear();
    draw_entry(ui.canvas(), grid);
    ui.add({.id = id,
            .area = grid.area(),
            .click =
                [this, &ui, grid](Vec at) {
                    // Not to the board: someone who was chatting goes on typing after their move.
                    ui.focus({});
                    entry_.clear();
                    if (const auto point = grid.point_at(at)) pick_(*point);
                },
            .key = [this, size = grid.size(),
                    keys](const Key& pressed) { return key(pressed, size, keys); },
            .scroll = std::move(scroll),
            .part =
                [grid](Vec at) {
                    const auto point = grid.point_at(at);
                    return point ? point->y * grid.size() + point->x : -1;
                }});
}

std::optional<Point> BoardInput::hovered_point(const Ui& ui, const Grid& grid) const {
    if (entry_.cursor()) return entry_.cursor();
    const auto pointer = ui.pointer_within(grid.area());
    return pointer ? grid.point_at(*pointer) : std::nullopt;
}

void BoardInput::draw_entry(Canvas& canvas, const Grid& grid) const {
    std::string text = entry_.is_words() ? tr("That is not a point. Press Esc.") : entry_.typed();
    if (const auto& cursor = entry_.cursor()) {
        canvas.outline(around(grid.at(*cursor), grid.step() + 4, grid.step() + 4), {20, 110, 235},
                       6, 3);
        text = tr("{} · press Enter", point_name(*cursor, grid.size()));
    }
    if (!text.empty()) draw_board_label(canvas, grid, Edge::bottom, text, theme::text);
}

bool BoardInput::key(const Key& key, int size, Keys keys) {
    if (keys == Keys::none) return false;
    const auto [used, picked] = entry_.key(key, size, keys == Keys::names_and_arrows);
    if (picked) pick_(*picked);
    if (entry_.is_words() && take_words_ && take_words_(entry_.typed())) entry_.clear();
    return used;
}

}  // namespace gomoku::client::window
