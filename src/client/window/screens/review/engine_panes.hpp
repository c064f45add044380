#pragma once

// The study screen's tabs that show what the engine has found. Each fills a card.

#include <vector>

#include "line_list.hpp"
#include "study_commands.hpp"

namespace gomoku::client::window {

/// Enough for the review's longest explanation, so that no button moves from one to the next.
float review_pane_height(Canvas& canvas, float width, const StudyState& state);
/// What the review says of the last move.
void draw_review_pane(Ui& ui, Rect area, StudyState& state, const StudyCommands& commands);

class AnalysisPane {
public:
    void draw(Ui& ui, Rect area, StudyState& state);

private:
    /// They stand still while one of them is previewed.
    std::vector<ListedLine> lines_;
    LineList list_;
};

class SolverPane {
public:
    void draw(Ui& ui, Rect area, StudyState& state, const StudyCommands& commands);

private:
    LineList list_;
};

}  // namespace gomoku::client::window
