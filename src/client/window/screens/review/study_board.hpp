#pragma once

#include "client/window/board/board_input.hpp"
#include "mark_tools.hpp"
#include "study_state.hpp"

namespace gomoku::client::window {

/// The study's board, with what the open tab puts on it. A click plays a move, or marks a point.
class StudyBoard {
public:
    StudyBoard(StudyState& state, const MarkTools& marks) : state_(state), marks_(marks) {}

    void draw(Ui& ui, Rect area);

private:
    void draw_preview(Canvas& canvas, const Grid& grid) const;
    void draw_findings(Canvas& canvas, const Grid& grid) const;
    void draw_hover(Ui& ui, const Grid& grid) const;
    void pick(Point point);

    StudyState& state_;
    const MarkTools& marks_;
    BoardInput input_{[this](Point point) { pick(point); }};
};

}  // namespace gomoku::client::window
