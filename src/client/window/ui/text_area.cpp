#include "text_area.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "gomoku/core/text.hpp"

#include "text_field.hpp"

namespace gomoku::client::window {
namespace {

const TextStyle area_style{14};

}  // namespace

void TextArea::set_text(std::string_view text) {
    edit_ = TextEdit(longest_, text, TextEdit::Lines::many);
    rows_.clear();
    scroller_ = Scroller();
}

void TextArea::draw(Ui& ui, Rect area, const std::string& placeholder,
                    const std::function<void(std::string)>& changed) {
    Canvas& canvas = ui.canvas();
    const bool focused = ui.has_focus(id_);
    canvas.fill(area, focused ? theme::field : theme::card, theme::corner);
    if (focused) canvas.outline(area, theme::bright_accent, theme::corner, 1);
    Rect inner = inset(area, 10, 6);
    wrap(canvas, inner.width);
    if (std::exchange(reveals_caret_, false)) scroller_.reveal(caret_row());

    const float height = area_style.line_height();
    const auto on_key = [this, &ui, changed](const Key& pressed) {
        const std::u32string before = edit_.characters();
        reveals_caret_ = key(ui, pressed);
        if (edit_.characters() != before) {
            rows_.clear();
            changed(edit_.text());
        }
        return reveals_caret_;
    };
    const auto [first, end] = scroller_.show(ui, {.id = id_ + "-rows", .area = inner},
                                             static_cast<int>(rows_.size()), height);
    const auto on_click = [this, &canvas, inner, height, top = first](Vec at) {
        const int row = top + static_cast<int>((at.y - inner.top) / height);
        edit_.move_caret(position_at(canvas, row, at.x - inner.left));
    };
    // The strip on the right is the scroll bar's.
    cut_right(area, 10);
    ui.add({.id = id_, .area = area, .click = on_click, .key = on_key, .click_focuses = true});
    if (edit_.characters().empty()) {
        canvas.text(placeholder, {inner.left + 2, inner.top, inner.width, height},
                    {14, theme::placeholder});
    }
    for (int index = first; index < end; ++index) draw_row(ui, cut_top(inner, height), index);
}

void TextArea::draw_row(Ui& ui, Rect strip, int index) {
    Canvas& canvas = ui.canvas();
    const Row row = rows_[index];
    if (ui.has_focus(id_)) {
        const auto edge = [&](std::size_t at) { return strip.left + offset_of(canvas, row, at); };
        const auto [from, to] = edit_.selection();
        canvas.fill({edge(from), strip.top, edge(to) - edge(from), strip.height}, theme::accent);
        if (index == caret_row()) {
            const float caret = std::min(edge(edit_.caret()), strip.left + strip.width + 4);
            canvas.fill({caret - 1, strip.top, 1.5F, strip.height}, theme::text);
            ui.set_caret({caret, strip.top + strip.height});
        }
    }
    std::u32string shown = edit_.characters().substr(row.from, row.to - row.from);
    shown.erase(shown.find_last_not_of(U' ') + 1);
    canvas.text(to_utf8(shown), strip, area_style);
}

void TextArea::wrap(Canvas& canvas, float width) {
    const Vec wanted{width, canvas.scale()};
    if (std::exchange(wrapped_for_, wanted) == wanted && !rows_.empty()) return;
    rows_.clear();
    const std::u32string_view text = edit_.characters();
    for (std::size_t from = 0; from <= text.size(); ++from) {
        const std::size_t line_end = std::min(text.find(U'\n', from), text.size());
        do {
            const std::size_t fits =
                canvas.first_line_length(text.substr(from, line_end - from), width, area_style);
            rows_.push_back({from, from + fits});
            from += fits;
        } while (from < line_end);
    }
}

int TextArea::caret_row() const {
    const auto after = std::ranges::upper_bound(rows_, edit_.caret(), {}, &Row::from);
    return static_cast<int>(after - rows_.begin()) - 1;
}

float TextArea::offset_of(Canvas& canvas, Row row, std::size_t position) const {
    const std::u32string_view text = edit_.characters();
    return canvas.width_of(text.substr(row.from, std::clamp(position, row.from, row.to) - row.from),
                           area_style);
}

std::size_t TextArea::position_at(Canvas& canvas, int row, float offset) const {
    if (row < 0) return 0;
    if (row >= std::ssize(rows_)) return edit_.characters().size();
    const std::u32string_view text = edit_.characters();
    // Where a row was wrapped, its end is the next row's beginning.
    const bool wraps = row + 1 < std::ssize(rows_) && rows_[row + 1].from == rows_[row].to;
    std::size_t at = rows_[row].from;
    for (; at < rows_[row].to - (wraps ? 1 : 0); ++at) {
        const float width = canvas.width_of(text.substr(at, 1), area_style);
        if (offset < width / 2) break;
        offset -= width;
    }
    return at;
}

bool TextArea::key(Ui& ui, const Key& key) {
    using Code = Key::Code;
    Canvas& canvas = ui.canvas();
    const int row = caret_row();
    const float offset = offset_of(canvas, rows_[row], edit_.caret());
    const auto move_to = [&](int to_row, float to_offset) {
        edit_.move_caret(position_at(canvas, to_row, to_offset), key.shift);
        return true;
    };
    switch (key.code) {
        case Code::escape: ui.focus({}); return true;
        case Code::enter: edit_.insert("\n"); return true;
        case Code::up: return move_to(row - 1, offset);
        case Code::down: return move_to(row + 1, offset);
        case Code::page_up: return move_to(row - scroller_.rows_in_view(), offset);
        case Code::page_down: return move_to(row + scroller_.rows_in_view(), offset);
        case Code::home: return key.control ? edit_.edit(key) : move_to(row, 0);
        case Code::end: return key.control ? edit_.edit(key) : move_to(row, INFINITY);
        default: return use_clipboard(edit_, key) || edit_.edit(key);
    }
}

}  // namespace gomoku::client::window
