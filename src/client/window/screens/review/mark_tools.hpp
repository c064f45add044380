#pragma once

#include "gomoku/client/study.hpp"

#include "client/window/ui/text_edit.hpp"
#include "client/window/ui/ui.hpp"

namespace gomoku::client::window {

/// Chooses the label or the shape that a click on the board puts there.
class MarkTools {
public:
    void draw(Ui& ui, Rect area);
    /// Takes away a mark of the chosen kind, and otherwise puts one.
    void apply(Study& study, Point point) const;

private:
    records::Shape shape_ = records::Shape::label;
    /// Empty for the first letter that is not in use.
    TextEdit label_{4};
};

}  // namespace gomoku::client::window
