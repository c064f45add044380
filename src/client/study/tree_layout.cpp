#include "tree_layout.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace gomoku::client {
namespace {

constexpr std::size_t largest_whole_tree = 300;
constexpr std::size_t longest_side_branch = 8;
/// More than a board has points.
constexpr std::size_t most_siblings = 500;

class TreeLayout {
public:
    TreeLayout(const records::GameTree& tree, records::NodeId current, records::NodeId line_end)
        : tree_(tree),
          whole_(tree.size() <= largest_whole_tree),
          current_column_(std::ssize(tree.path_to(current))),
          line_(tree.path_to(line_end)) {
        line_.insert(line_.begin(), records::GameTree::root);
    }

    std::vector<TreeCell> cells() && {
        pending_.push_back({records::GameTree::root});
        while (!pending_.empty()) {
            const TreeCell first = pending_.back();
            pending_.pop_back();
            place(branch_from(first));
        }
        return std::move(cells_);
    }

private:
    bool is_on_line(records::NodeId node, int column) const {
        return column < std::ssize(line_) && line_[column] == node;
    }

    bool is_unfolded(const TreeCell& cell) const {
        return whole_ || (cell.on_line && cell.column <= current_column_);
    }

    /// The child that is drawn in the same row.
    std::optional<records::NodeId> successor(const TreeCell& cell) const {
        if (!is_unfolded(cell) && cell.on_line && cell.column + 1 < std::ssize(line_))
            return line_[cell.column + 1];
        return tree_.first_child(cell.node);
    }

    std::vector<TreeCell> branch_from(TreeCell cell) const {
        std::vector<TreeCell> branch;
        for (std::size_t aside = 0;;) {
            cell.on_line = is_on_line(cell.node, cell.column);
            const auto next = successor(cell);
            const bool is_cut = !whole_ && !cell.on_line && ++aside == longest_side_branch;
            const bool forks = next && tree_.next_sibling(*tree_.first_child(cell.node));
            cell.folded = next && (is_cut || (forks && !is_unfolded(cell)));
            branch.push_back(cell);
            if (!next || is_cut) return branch;
            cell = {*next, cell.column + 1};
        }
    }

    /// A branch takes the first row that is free all along it, and under its link to its parent.
    void place(std::vector<TreeCell> branch) {
        const int left = std::max(0, branch.front().column - 1);
        const int right = branch.back().column + 1;
        if (std::ssize(free_rows_) < right) free_rows_.resize(right);
        const int row = *std::max_element(free_rows_.begin() + left, free_rows_.begin() + right);
        std::fill(free_rows_.begin() + left, free_rows_.begin() + right, row + 1);
        for (TreeCell& cell : branch) {
            cell.row = row;
            if (&cell != &branch.front()) cell.parent_row = row;
            cells_.push_back(cell);
            if (is_unfolded(cell)) queue_variations(cell);
        }
    }

    /// The latest fork is placed first, so that no links cross.
    void queue_variations(const TreeCell& parent) {
        const std::vector<records::NodeId> children = tree_.children(parent.node);
        for (std::size_t index = children.size(); index-- > 1;) {
            if (index < most_siblings || is_on_line(children[index], parent.column + 1))
                pending_.push_back({children[index], parent.column + 1, 0, parent.row});
        }
    }

    const records::GameTree& tree_;
    bool whole_;
    std::ptrdiff_t current_column_;
    /// By column.
    std::vector<records::NodeId> line_;
    std::vector<int> free_rows_;
    std::vector<TreeCell> pending_;
    std::vector<TreeCell> cells_;
};

}  // namespace

std::vector<TreeCell> lay_out_tree(const records::GameTree& tree, records::NodeId current,
                                   records::NodeId line_end) {
    return TreeLayout(tree, current, line_end).cells();
}

}  // namespace gomoku::client
