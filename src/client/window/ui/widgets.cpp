#include "widgets.hpp"

#include <algorithm>
#include <numeric>

#include "gomoku/i18n/translate.hpp"

#include "layout.hpp"

namespace gomoku::client::window {
namespace {

constexpr float label_padding = 8;
constexpr float label_margin = 3;
constexpr float smallest_label = 10;

TextStyle label_style(Rect area) {
    return {area.height < 34   ? 13.F
            : area.height < 42 ? 14.F
                               : 16.F,
            theme::text, true, Align::centre};
}

sf::Color fill_colour(ButtonStyle style) {
    switch (style) {
        case ButtonStyle::primary: return theme::accent;
        case ButtonStyle::danger: return theme::danger;
        case ButtonStyle::unavailable:
        case ButtonStyle::quiet: return theme::card;
        case ButtonStyle::selected: return theme::accent_tint;
        case ButtonStyle::alert: return theme::warning;
        case ButtonStyle::normal: break;
    }
    return theme::button;
}

sf::Color label_colour(const Button& spec) {
    if (!spec.enabled || spec.style == ButtonStyle::unavailable) return theme::faint;
    if (spec.style == ButtonStyle::selected) return theme::bright_accent;
    if (spec.style == ButtonStyle::alert) return theme::page;
    return spec.style == ButtonStyle::quiet ? theme::muted : theme::text;
}

/// It leaves the button itself uncovered, so that pressing there again only closes it.
void draw_question(Ui& ui, Rect anchor, const Button& spec) {
    constexpr float width = 300;
    constexpr float padding = 14;
    constexpr float tip = 9;
    const TextStyle style{15};
    Canvas& canvas = ui.canvas();
    const Rect window = canvas.bounds();
    const float height = canvas.paragraph_height(spec.question, width - 2 * padding, style) +
                         button_height + 2 * padding + gap;
    const float middle = centre_of(anchor).x;
    const bool above = anchor.top > height + 2 * tip;
    const float edge = above ? anchor.top - tip : anchor.top + anchor.height + tip;
    const Rect card{std::min(middle - width / 2, window.width - width - gap),
                    above ? edge - height : edge, width, height};
    canvas.shadow(card, 10, 18);
    canvas.fill(card, theme::page, 10);
    canvas.outline(card, theme::warning, 10, 1.5F);
    canvas.quad(
        {{middle - tip, edge}, {middle, above ? edge + tip : edge - tip}, {middle + tip, edge}},
        theme::warning);

    const auto close = [&ui] { ui.close_question(); };
    ui.clear_controls();
    ui.add({.id = "cover", .area = window, .click = [close](Vec) { close(); }});
    ui.add({.id = "question", .area = card});
    Rect area = inset(card, padding, padding);
    button_row(ui, cut_bottom(area, button_height),
               {{"confirm", spec.answer.empty() ? spec.label : spec.answer,
                 [close, press = spec.press] {
                     close();
                     press();
                 },
                 ButtonStyle::danger},
                {"cancel", tr("Cancel"), close}});
    ui.set_default_focus("cancel");
    canvas.paragraph(spec.question, area, style);
}

void draw_button(Ui& ui, Rect area, const Button& spec, TextStyle style) {
    Canvas& canvas = ui.canvas();
    sf::Color face = spec.enabled ? fill_colour(spec.style) : theme::card;
    if (spec.enabled && ui.pointer_within(area)) face = blend(face, sf::Color::White, 0.1F);
    canvas.fill(area, face, theme::corner);
    if (ui.shows_focus(spec.id)) canvas.outline(area, theme::text, theme::corner, 2);
    style.colour = label_colour(spec);
    canvas.text(spec.label, inset(area, label_margin, 0), style);
    if (!spec.enabled) return;

    std::function<void()> press = spec.press;
    if (!spec.question.empty()) {
        press = [&ui, id = spec.id] { ui.ask(id); };
        if (ui.is_asking(spec.id))
            ui.draw_question_last([&ui, area, spec] { draw_question(ui, area, spec); });
    }
    ui.add({.id = spec.id,
            .area = area,
            .click = [press](Vec) { press(); },
            .key =
                [&ui, press](const Key& key) {
                    if (!key.activates() || ui.is_typing()) return false;
                    press();
                    return true;
                },
            .repeats = spec.repeats});
}

}  // namespace

void button(Ui& ui, Rect area, const Button& spec) {
    button_row(ui, area, {spec});
}

void button_row(Ui& ui, Rect area, const std::vector<Button>& buttons, float spacing) {
    if (buttons.empty()) return;
    const auto count = static_cast<float>(buttons.size());
    TextStyle style = label_style(area);
    const auto width_of = [&](const Button& spec) {
        return ui.canvas().width_of(spec.label, style);
    };
    const auto spare_each = [&] {
        const float labels =
            std::transform_reduce(buttons.begin(), buttons.end(), 0.F, std::plus{}, width_of);
        return (area.width - spacing * (count - 1) - labels) / count;
    };
    // The font is the system's, and may be wider than the one that the layouts were made for.
    while (style.size > smallest_label && spare_each() < 2 * label_margin) --style.size;
    const float spare = spare_each();
    for (const Button& spec : buttons)
        draw_button(ui, cut_left(area, width_of(spec) + spare, spacing), spec, style);
}

void button_at_right(Ui& ui, Rect& row, const Button& spec) {
    const float width = ui.canvas().width_of(spec.label, label_style(row)) + 3 * label_padding;
    button(ui, cut_right(row, width, label_padding), spec);
}

void choice(Ui& ui, Rect area, const std::string& id, const std::vector<std::string>& labels,
            std::size_t chosen, const std::function<void(std::size_t)>& choose) {
    std::vector<Button> buttons;
    buttons.reserve(labels.size());
    for (std::size_t i = 0; i < labels.size(); ++i) {
        buttons.push_back({id + std::to_string(i), labels[i], [choose, i] { choose(i); },
                           i == chosen ? ButtonStyle::selected : ButtonStyle::quiet});
    }
    button_row(ui, area, buttons, 3);
}

std::vector<Button> step_buttons(int ply, int plies, const std::function<void(int)>& step) {
    const auto by = [&](const char* sign, int moves, bool enabled) {
        return repeating(
            {sign, sign, [step, moves] { step(moves); }, ButtonStyle::normal, enabled});
    };
    return {by("«", -ply, ply > 0), by("‹", -1, ply > 0), by("›", 1, ply < plies),
            by("»", plies - ply, ply < plies)};
}

void stepper(Ui& ui, Rect area, const std::string& id, const std::string& value,
             const std::function<void(int)>& step) {
    ui.canvas().fill(area, theme::card, theme::corner);
    ui.add({.id = id, .area = area, .scroll = step});
    button(ui, cut_left(area, area.height), repeating({id + "-", "−", [step] { step(-1); }}));
    button(ui, cut_right(area, area.height), repeating({id + "+", "+", [step] { step(1); }}));
    ui.canvas().text(value, area, label_style(area));
}

Rect draw_modal(Ui& ui, Rect area, float width, float height, const std::function<void()>& close) {
    const Rect card = around(centre_of(area), width, height);
    ui.canvas().fill(area, with_alpha(theme::page, 0.6F));
    ui.canvas().shadow(card, 12, 18);
    ui.canvas().fill(card, theme::page, 12);
    ui.clear_controls();
    ui.add({.id = "cover", .area = area, .click = [close](Vec) { close(); }});
    ui.add({.id = "card", .area = card});
    return inset(card, 18, 18);
}

void message_dialog(Ui& ui, Vec size, const std::string& title, const std::string& text,
                    const std::vector<Button>& buttons, const std::function<void()>& close) {
    Rect area = draw_modal(ui, ui.canvas().bounds(), size.x, size.y, close);
    button_row(ui, cut_bottom(area, button_height, gap), buttons);
    ui.canvas().text(title, cut_top(area, 28, gap), dialog_title_style);
    ui.canvas().paragraph(text, area, {14, theme::muted});
}

void redraw_at_next_second(Ui& ui, Millis remaining) {
    if (remaining > Millis{0})
        ui.redraw_at(ui.now() + (remaining - Millis{1}) % Millis{1000} + Millis{2});
}

void caption(Ui& ui, Rect& area, const std::string& text) {
    ui.canvas().text(text, cut_top(area, 18, 4), note_style);
}

}  // namespace gomoku::client::window
