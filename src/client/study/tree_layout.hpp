#pragma once

#include <cstddef>
#include <vector>

#include "gomoku/records/game_tree.hpp"

namespace gomoku::client {

/// A node's place in a drawing of its tree, where play runs to the right and variations hang below.
struct TreeCell {
    records::NodeId node{};
    /// Its ply.
    int column = 0;
    int row = 0;
    int parent_row = 0;
    /// Whether some of its children are left out.
    bool folded = false;
    /// Whether it leads to the end of the line in view.
    bool on_line = false;
};

/// A small tree is laid out whole. In a large one, only the way to `current` shows its
/// alternatives, so the cost does not grow with the tree. `line_end` is `current`, or follows it.
std::vector<TreeCell> lay_out_tree(const records::GameTree& tree, records::NodeId current,
                                   records::NodeId line_end);

}  // namespace gomoku::client
