#include "list_view.hpp"

#include <algorithm>

#include "widgets.hpp"

namespace gomoku::client::window {
namespace {

void draw_row(Canvas& canvas, Rect area, const ListRow& row) {
    const TextStyle status =
        row.highlighted ? TextStyle{13, theme::bright_accent, true} : note_style;
    if (row.picture) {
        row.picture(canvas, cut_left(area, area.height, 14));
        area = around(centre_of(area), area.width, 62);
        canvas.text(row.right_text, cut_top(area, 20), status);
    } else {
        canvas.text(row.right_text, cut_right(area, canvas.width_of(row.right_text, status), 12),
                    status);
    }
    if (!row.details.empty()) canvas.text(row.details, cut_bottom(area, 18), note_style);
    canvas.text(row.title, area, {15, theme::text, !row.details.empty()});
}

}  // namespace

void ListView::draw(Ui& ui, Rect area, const Rows& rows) {
    Canvas& canvas = ui.canvas();
    canvas.fill(area, theme::card, theme::corner);
    area = inset(area, 10, 8);
    if (rows.count == 0) {
        Rect middle = inset(area, 80, area.height * 0.38F);
        canvas.paragraph(rows.empty_text, middle, {15, theme::muted, false, Align::centre});
        return;
    }
    const auto [first, end] =
        scroller_.show(ui,
                       {.id = id,
                        .area = area,
                        .key = [this, rows](const Key& pressed) { return key(pressed, rows); }},
                       rows.count, rows.height);
    // Enter must not open a row that the wheel has moved out of view.
    chosen_ = std::clamp(chosen_, first, end - 1);
    for (int index = first; index < end; ++index) {
        const Rect strip = cut_top(area, rows.height);
        if (ui.pointer_within(strip)) canvas.fill(strip, theme::button, 5);
        if (index == chosen_ && ui.shows_focus(id)) canvas.outline(strip, theme::text, 5, 2);
        draw_row(canvas, inset(strip, 10, 5), rows.row(index));
        ui.add({.id = id + std::to_string(index),
                .area = strip,
                .click = [index, open = rows.open](Vec) { open(index); }});
    }
}

bool ListView::key(const Key& key, const Rows& rows) {
    if (key.code == Key::Code::enter) {
        rows.open(chosen_);
        return true;
    }
    const auto next = scroller_.index_after(key, chosen_, rows.count - 1);
    if (!next) return false;
    chosen_ = *next;
    scroller_.reveal(chosen_);
    return true;
}

}  // namespace gomoku::client::window
