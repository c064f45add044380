#pragma once

#include <optional>
#include <utility>

#include "ui.hpp"

namespace gomoku::client::window {

/// The scroll position of a list of rows.
class Scroller {
public:
    /// With `follows_end`, it stays at the end as rows are added, unless scrolled back.
    explicit Scroller(bool follows_end = false) : follows_end_(follows_end) {}

    /// Registers the control, with wheel scrolling and a scroll bar to its right. Returns the
    /// half-open range of visible rows.
    std::pair<int, int> show(Ui& ui, Control control, int rows, float row_height);
    /// Scrolls to this row, or the nearest, when next shown.
    void reveal(int row) { reveal(row, row); }
    /// The same for as many of these as fit, from the first.
    void reveal(int first, int last) { wanted_ = {first, last}; }
    /// Where an arrow or a paging key leads from `index`, among items up to `last` that stand in
    /// so many columns. Nothing for any other key.
    std::optional<int> index_after(const Key& key, int index, int last, int columns = 1) const;
    /// For a list with no chosen row. Returns whether the key scrolls.
    bool key(const Key& key);
    int rows_in_view() const { return visible_rows_; }

private:
    bool follows_end_;
    int first_ = 0;
    int visible_rows_ = 0;
    int hidden_rows_ = 0;
    std::optional<std::pair<int, int>> wanted_;
};

}  // namespace gomoku::client::window
