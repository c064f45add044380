#pragma once

#include <optional>
#include <utility>

#include "ui.hpp"

namespace gomoku::client::window {

/// Which of many rows an area shows.
class Scroller {
public:
    /// A log stays at its end as it grows, unless it has been scrolled back.
    explicit Scroller(bool follows_end = false) : follows_end_(follows_end) {}

    /// Names the control, with the wheel and a bar to its right added. Returns the first row to
    /// draw in the control's area, and the one after the last.
    std::pair<int, int> show(Ui& ui, Control control, int rows, float row_height);
    /// Scrolls to this row, or the nearest, when next shown.
    void reveal(int row) { wanted_ = row; }
    int rows_in_view() const { return visible_rows_; }

private:
    bool follows_end_;
    int first_ = 0;
    int visible_rows_ = 0;
    int hidden_rows_ = 0;
    std::optional<int> wanted_;
};

}  // namespace gomoku::client::window
