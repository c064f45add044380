#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gomoku/client/analyst.hpp"

#include "client/window/board/stones.hpp"
#include "client/window/ui/scroller.hpp"

namespace gomoku::client::window {

/// A study's moves, and below them the comment on the one in view.
class StudyMoves {
public:
    StudyMoves(Stones& stones, Study& study, const Analyst& analyst)
        : stones_(stones), study_(study), analyst_(analyst) {}

    void draw(Ui& ui, Rect area);

private:
    /// Returns whether it has changed.
    bool sync_to_node(Canvas& canvas, float width);
    void draw_comment(Ui& ui, Rect area);

    Stones& stones_;
    Study& study_;
    const Analyst& analyst_;
    Scroller moves_;
    Scroller comment_scroller_;
    /// The comment is wrapped only when the node, or the scale, changes.
    std::optional<std::pair<records::NodeId, float>> wrapped_for_;
    std::vector<std::string> comment_;
};

}  // namespace gomoku::client::window
