#include "menu.hpp"

#include "gomoku/core/text.hpp"

namespace gomoku::client::window {
namespace {

float menu_row_height(const MenuItem& item) {
    return item.why_not.empty() ? 29 : 43;
}

void draw_menu_row(Canvas& canvas, Rect row, const MenuItem& item) {
    const Vec tick = centre_of(cut_left(row, 26));
    if (item.checked) {
        canvas.line(tick + Vec(-5, 0), tick + Vec(-1.5F, 4), theme::bright_accent, 2);
        canvas.line(tick + Vec(-1.5F, 4), tick + Vec(5, -4), theme::bright_accent, 2);
    }
    cut_right(row, 8);
    Rect line = cut_top(row, 29, -8);
    if (item.shortcut != 0) {
        canvas.text("Ctrl+" + upper_case({item.shortcut}), cut_right(line, 50),
                    {12, theme::placeholder, false, Align::right});
    }
    canvas.text(item.label, line, {14, item.why_not.empty() ? theme::text : theme::faint});
    canvas.text(item.why_not, row, {12, theme::placeholder});
}

}  // namespace

void activate(const MenuItem& item, const Notify& notify) {
    item.why_not.empty() ? item.run() : notify(item.why_not);
}

Button button_for(const MenuItem& item, const Notify& notify, ButtonStyle style) {
    return {item.id, item.label, [item, notify] { activate(item, notify); },
            item.checked           ? ButtonStyle::selected
            : item.why_not.empty() ? style
                                   : ButtonStyle::unavailable};
}

void Menu::draw(Ui& ui, Vec corner, const std::vector<MenuItem>& items,
                const std::function<void()>& close) {
    constexpr float width = 320;
    constexpr float padding = 6;
    Canvas& canvas = ui.canvas();
    float height = 2 * padding;
    for (const MenuItem& item : items) height += menu_row_height(item);
    const Rect card{corner.x - width, corner.y - height, width, height};
    canvas.shadow(card, 10, 18);
    canvas.fill(card, theme::page, 10);
    canvas.outline(card, theme::button, 10, 1);

    const auto pick = [items, close](int index) {
        if (!items[index].why_not.empty()) return;
        close();
        items[index].run();
    };
    const auto count = static_cast<int>(items.size());
    const auto key = [this, pick, count](const Key& pressed) {
        const bool up = pressed.code == Key::Code::up;
        const bool moves = up || pressed.code == Key::Code::down;
        if (moves) chosen_ = (chosen_ + count + (up ? -1 : 1)) % count;
        if (pressed.activates()) pick(chosen_);
        return moves || pressed.activates();
    };
    ui.clear_controls();
    ui.add({.id = "cover", .area = canvas.bounds(), .click = [close](Vec) { close(); }});
    ui.add({.id = "menu-items", .area = card, .key = key});
    ui.set_default_focus("menu-items");
    Rect area = inset(card, padding, padding);
    for (int index = 0; index < count; ++index) {
        const MenuItem& item = items[index];
        const Rect row = cut_top(area, menu_row_height(item));
        if (item.why_not.empty() && ui.pointer_within(row)) canvas.fill(row, theme::button, 5);
        if (index == chosen_ && ui.shows_focus("menu-items"))
            canvas.outline(row, theme::text, 5, 2);
        draw_menu_row(canvas, row, item);
        ui.add(
            {.id = "menu-" + item.id, .area = row, .click = [pick, index](Vec) { pick(index); }});
    }
}

}  // namespace gomoku::client::window
