#pragma once

#include <string>
#include <utility>
#include <vector>

#include "client/window/ui/scroller.hpp"
#include "study_state.hpp"

namespace gomoku::client::window {

struct ListedLine {
    /// Without one, the line has no row above its moves.
    std::string heading;
    std::string details;
    /// From the position in view.
    std::vector<Move> moves;
    bool loses = false;
};

/// The engine's lines, each to its end. A click on a move previews its line up to there.
class LineList {
public:
    void draw(Ui& ui, Rect area, StudyState& state, const std::vector<ListedLine>& lines);

private:
    Scroller scroller_;
    /// The node and the row that were last scrolled to.
    std::pair<records::NodeId, int> revealed_{};
};

}  // namespace gomoku::client::window
