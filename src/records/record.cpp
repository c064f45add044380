#include "gomoku/records/record.hpp"

#include <algorithm>

namespace gomoku::records {

std::vector<Stone> stones_on(const Board& board) {
    std::vector<Stone> stones;
    for (Point point; point.x < board.size(); ++point.x) {
        for (point.y = 0; point.y < board.size(); ++point.y) {
            if (const auto colour = board.at(point)) stones.push_back({point, *colour});
        }
    }
    return stones;
}

Board board_at(const Record& record, NodeId node) {
    Board board(record.size);
    for (const Stone& stone : record.setup) board.place(stone.point, stone.colour);
    for (const NodeId step : record.tree.path_to(node)) {
        if (const Move move = record.tree.move(step)) board.place(*move, record.tree.colour(step));
    }
    return board;
}

Colour colour_to_move(const Record& record, NodeId node) {
    if (node == GameTree::root) return record.to_move;
    const auto last = static_cast<std::size_t>(record.tree.colour(node));
    return static_cast<Colour>((last + 1) % record.players.size());
}

std::vector<Move> main_moves(const Record& record) {
    std::vector<Move> moves;
    for (const NodeId node : record.tree.main_line()) moves.push_back(record.tree.move(node));
    return moves;
}

bool takes_turns(const Record& record) {
    return std::ranges::all_of(record.tree.main_line(), [&](NodeId node) {
        return record.tree.colour(node) == colour_to_move(record, *record.tree.parent(node));
    });
}

std::vector<Option> choices_along(const Record& record, std::span<const NodeId> nodes) {
    std::vector<Option> choices;
    for (const NodeId node : nodes) {
        for (const OpeningDecision& decision : record.tree.notes(node).decisions) {
            if (const auto* option = std::get_if<Option>(&decision)) choices.push_back(*option);
        }
    }
    return choices;
}

}  // namespace gomoku::records
