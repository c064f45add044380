#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "scroller.hpp"
#include "text_edit.hpp"

namespace gomoku::client::window {

/// A field for several lines, which wraps and scrolls. Esc gives up the focus.
class TextArea {
public:
    TextArea(std::string id, std::size_t longest) : id_(std::move(id)), longest_(longest) {}

    /// The caret goes to its end, and the view to its beginning.
    void set_text(std::string_view text);
    /// `changed` gets the whole text after each change.
    void draw(Ui& ui, Rect area, const std::string& placeholder,
              const std::function<void(std::string)>& changed);

private:
    /// Positions in the text. Neither a line end nor the next row's first character is within.
    struct Row {
        std::size_t from = 0;
        std::size_t to = 0;
    };

    void wrap(Canvas& canvas, float width);
    int caret_row() const;
    float offset_of(Canvas& canvas, Row row, std::size_t position) const;
    std::size_t position_at(Canvas& canvas, int row, float offset) const;
    void draw_row(Ui& ui, Rect strip, int index);
    bool key(Ui& ui, const Key& key);

    std::string id_;
    std::size_t longest_;
    TextEdit edit_{0};
    /// Empty when the text has changed.
    std::vector<Row> rows_;
    Vec wrapped_for_;
    bool reveals_caret_ = false;
    Scroller scroller_;
};

}  // namespace gomoku::client::window
