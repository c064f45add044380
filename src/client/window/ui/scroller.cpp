#include "scroller.hpp"

#include <algorithm>

namespace gomoku::client::window {

std::pair<int, int> Scroller::show(Ui& ui, Control control, int rows, float row_height) {
    const Rect area = control.area;
    const bool at_end = first_ >= hidden_rows_;
    visible_rows_ = std::max(1, static_cast<int>(area.height / row_height));
    hidden_rows_ = std::max(0, rows - visible_rows_);
    if (follows_end_ && at_end) first_ = hidden_rows_;
    if (const auto range = std::exchange(wanted_, std::nullopt))
        first_ = std::min(std::max(first_, range->second - visible_rows_ + 1), range->first);
    first_ = std::clamp(first_, 0, hidden_rows_);

    const auto scroll = [this](int steps) { first_ -= steps * std::max(1, visible_rows_ / 5); };
    const std::string id = control.id;
    control.scroll = scroll;
    ui.add(std::move(control));
    if (hidden_rows_ > 0) {
        const Rect track{area.left + area.width, area.top, 10, area.height};
        const float length = std::max(
            12.F, area.height * static_cast<float>(visible_rows_) / static_cast<float>(rows));
        const float per_row = (area.height - length) / static_cast<float>(hidden_rows_);
        ui.canvas().fill(
            {track.left + 3, area.top + per_row * static_cast<float>(first_), 4, length},
            theme::faint, 2);
        const auto jump = [=, this](Vec at) {
            first_ = static_cast<int>((at.y - area.top - length / 2) / per_row);
        };
        ui.add({.id = id + "-bar", .area = track, .click = jump, .scroll = scroll});
    }
    return {first_, std::min(rows, first_ + visible_rows_)};
}

std::optional<int> Scroller::index_after(const Key& key, int index, int last, int columns) const {
    const bool sideways = key.code == Key::Code::left || key.code == Key::Code::right;
    if (sideways && columns == 1) return std::nullopt;
    switch (key.code) {
        case Key::Code::left: --index; break;
        case Key::Code::right: ++index; break;
        case Key::Code::up: index -= columns; break;
        case Key::Code::down: index += columns; break;
        case Key::Code::page_up: index -= columns * visible_rows_; break;
        case Key::Code::page_down: index += columns * visible_rows_; break;
        case Key::Code::home: return 0;
        case Key::Code::end: return last;
        default: return std::nullopt;
    }
    return std::clamp(index, 0, last);
}

bool Scroller::key(const Key& key) {
    const auto row = index_after(key, first_, hidden_rows_);
    if (row) first_ = *row;
    return row.has_value();
}

}  // namespace gomoku::client::window
