#pragma once

#include <cstdint>
#include <optional>
#include <tuple>
#include <vector>

#include "client/study/tree_layout.hpp"
#include "client/window/ui/scroller.hpp"
#include "study_state.hpp"

namespace gomoku::client::window {

/// Draws the part of a study's tree that is around its place. A click goes to a move.
class TreeView {
public:
    void draw(Ui& ui, Rect area, StudyState& state);

private:
    void follow(const Study& study, int columns, float height);

    /// The node, the line's end, the revision and the height that the cells were made for.
    std::optional<std::tuple<records::NodeId, records::NodeId, std::uint64_t, float>> laid_out_for_;
    std::vector<TreeCell> cells_;
    int rows_ = 0;
    int first_column_ = 0;
    Scroller scroller_;
};

}  // namespace gomoku::client::window
