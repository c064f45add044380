#pragma once

#include <optional>

#include "client/window/ui/scroller.hpp"
#include "study_state.hpp"
#include "tree_view.hpp"

namespace gomoku::client::window {

/// A card with a study's moves, as a tree or as a list, under a line that says where the board is.
class StudyMoves {
public:
    void draw(Ui& ui, Rect area, StudyState& state);

private:
    void draw_list(Ui& ui, Rect area, StudyState& state);

    TreeView tree_;
    bool as_list_ = false;
    Scroller list_;
    std::optional<records::NodeId> revealed_;
};

}  // namespace gomoku::client::window
