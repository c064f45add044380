#include "tree_builder.hpp"

#include <algorithm>
#include <map>
#include <vector>

#include "gomoku/core/notation.hpp"
#include "gomoku/records/limits.hpp"

namespace gomoku::records {

std::optional<ParseError> TreeBuilder::try_play(Move move, Colour colour, std::string_view where) {
    const int size = record_.size;
    if (move && !board_.contains(*move)) {
        return ParseError{off_board(depth_ + 1, size, size), where};
    }
    if (move && board_.at(*move)) {
        return ParseError{
            phrase("Move {}, {}, is on another stone.", depth_ + 1, point_name(*move, size)),
            where};
    }
    if (depth_ == limits::depth) collector_.fail({too_deep(), where});
    if (record_.tree.size() > limits::moves) {
        collector_.fail({too_many_moves(), where});
    }
    if (move) board_.place(*move, colour);
    node_ = record_.tree.add(node_, move, colour);
    ++depth_;
    return std::nullopt;
}

void TreeBuilder::play(Move move, std::string_view where) {
    if (auto error = try_play(move, colour_to_move(record_, node_), where)) throw std::move(*error);
}

void TreeBuilder::back_to(std::size_t depth) {
    for (; depth_ > depth; --depth_) {
        if (const Move move = record_.tree.move(node_)) board_.lift(*move);
        node_ = *record_.tree.parent(node_);
    }
}

void TreeBuilder::abandon_to(std::size_t depth) {
    if (depth_ <= depth) return;
    back_to(depth + 1);
    const NodeId branch = node_;
    back_to(depth);
    record_.tree.remove(branch);
}

void sort_marks(GameTree& tree) {
    for (std::optional<NodeId> node = GameTree::root; node; node = tree.after(*node)) {
        if (std::ranges::is_sorted(tree.notes(*node).marks, {}, &Mark::shape)) continue;
        std::vector<Mark>& marks = tree.edit_notes(*node).marks;
        std::map<Shape, std::vector<Mark>> by_shape;
        for (Mark& mark : marks) by_shape[mark.shape].push_back(std::move(mark));
        auto next = marks.begin();
        for (auto& [shape, alike] : by_shape) next = std::ranges::move(alike, next).out;
    }
}

Phrase too_many_moves() {
    return phrase("A game may hold at most {} moves.", limits::moves);
}

Phrase off_board(std::size_t move, int width, int height) {
    return phrase("Move {} is off the {}x{} board.", move, width, height);
}

Phrase branch_skipped(std::size_t first_move) {
    return phrase("The variation that starts at move {} was skipped.", first_move);
}

}  // namespace gomoku::records
