#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "collector.hpp"

namespace gomoku::records {

/// Builds a record's tree, keeping a board up to date so that each move is checked as it is added.
class TreeBuilder {
public:
    /// The record's size and setup must be final.
    TreeBuilder(Record& record, Collector& collector)
        : record_(record), collector_(collector), board_(board_at(record, GameTree::root)) {}

    NodeId node() const { return node_; }
    std::size_t depth() const { return depth_; }

    /// Adds a move and steps onto it, or says why it cannot be played.
    std::optional<ParseError> try_play(Move move, Colour colour, std::string_view where);
    /// The same for the colour on turn. Throws the `ParseError`.
    void play(Move move, std::string_view where);
    void back_to(std::size_t depth);
    /// Goes back, and removes the branch that led here from that depth.
    void abandon_to(std::size_t depth);

private:
    Record& record_;
    Collector& collector_;
    Board board_;
    NodeId node_ = GameTree::root;
    std::size_t depth_ = 0;
};

/// Sorts marks into the order in which SGF is written, so that a round trip changes nothing.
void sort_marks(GameTree& tree);

Phrase too_many_moves();
Phrase off_board(std::size_t move, int width, int height);
Phrase branch_skipped(std::size_t first_move);

}  // namespace gomoku::records
