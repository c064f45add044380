#include "text_field.hpp"

#include <algorithm>
#include <cmath>

#include <SFML/System/String.hpp>
#include <SFML/Window/Clipboard.hpp>

#include "gomoku/core/text.hpp"

namespace gomoku::client::window {
namespace {

const TextStyle field_style{15};

/// The part of the text that fits, scrolled so that the caret shows.
struct VisibleText {
    std::size_t first = 0;
    /// Where each shown character starts, and then where the last one ends.
    std::vector<float> edges;

    float edge(std::size_t index) const {
        return edges[std::clamp(index, first, first + edges.size() - 1) - first];
    }

    std::size_t index_at(float x) const {
        const auto nearest =
            std::ranges::min_element(edges, {}, [&](float at) { return std::abs(at - x); });
        return first + (nearest - edges.begin());
    }
};

VisibleText fit(Canvas& canvas, std::u32string_view text, std::size_t caret, Rect area) {
    const auto width = [&](std::size_t index) {
        return canvas.width_of(text.substr(index, 1), field_style);
    };
    VisibleText shown{caret, {area.left}};
    for (float used = 0; shown.first > 0; --shown.first) {
        used += width(shown.first - 1);
        if (used > area.width) break;
    }
    for (std::size_t index = shown.first; index < text.size(); ++index) {
        const float next = shown.edges.back() + width(index);
        if (next > area.left + area.width + 0.5F) break;
        shown.edges.push_back(next);
    }
    return shown;
}

}  // namespace

void copy_to_clipboard(const std::string& text) {
    sf::Clipboard::setString(sf::String::fromUtf8(text.begin(), text.end()));
}

std::string clipboard_text() {
    const auto bytes = sf::Clipboard::getString().toUtf8();
    return {bytes.begin(), bytes.end()};
}

bool use_clipboard(TextEdit& edit, const Key& key) {
    if (key.is_shortcut('v')) {
        const std::string text = clipboard_text();
        edit.insert(edit.lines() == TextEdit::Lines::one ? printable(text) : text);
        return true;
    }
    if (!key.is_shortcut('c') && !key.is_shortcut('x')) return false;
    if (const std::string selected = edit.selected_text(); !selected.empty())
        copy_to_clipboard(selected);
    if (key.is_shortcut('x')) edit.insert({});
    return true;
}

void text_field(Ui& ui, Rect area, const std::string& id, TextEdit& edit,
                const std::string& placeholder, const std::function<void()>& submit) {
    Canvas& canvas = ui.canvas();
    const bool focused = ui.has_focus(id);
    canvas.fill(area, theme::field, theme::corner);
    canvas.outline(area, focused ? theme::bright_accent : theme::button, theme::corner, 1);

    Rect inner = around(centre_of(area), area.width - 22, 20);
    const VisibleText shown = fit(canvas, edit.characters(), focused ? edit.caret() : 0, inner);
    if (focused) {
        const auto [from, to] = edit.selection();
        canvas.fill({shown.edge(from), inner.top, shown.edge(to) - shown.edge(from), inner.height},
                    theme::accent);
        // It does not blink, so that an idle window draws nothing.
        const float caret = shown.edge(edit.caret());
        canvas.fill({caret - 1, inner.top, 1.5F, inner.height}, theme::text);
        ui.set_caret({caret, area.top + area.height});
    }
    if (edit.characters().empty())
        canvas.text(placeholder, inset(inner, 2, 0), {14, theme::placeholder});
    inner.width += 1;
    canvas.text(to_utf8(edit.characters().substr(shown.first, shown.edges.size() - 1)), inner,
                field_style);

    ui.add({.id = id,
            .area = area,
            .click = [&edit, shown](Vec at) { edit.move_caret(shown.index_at(at.x)); },
            .key =
                [&edit, submit](const Key& key) {
                    if (key.code == Key::Code::enter) submit();
                    return key.code == Key::Code::enter || use_clipboard(edit, key) ||
                           edit.edit(key);
                },
            .click_focuses = true});
}

}  // namespace gomoku::client::window
