#include "gomoku/core/starting_position.hpp"

namespace gomoku {

StartingPosition position_of(const Board& board, Colour to_move) {
    StartingPosition position{.to_move = to_move};
    for (Point point; point.y < board.size(); ++point.y) {
        for (point.x = 0; point.x < board.size(); ++point.x) {
            if (board.at(point) == Colour::black) position.black.push_back(point);
            if (board.at(point) == Colour::white) position.white.push_back(point);
        }
    }
    return position;
}

std::optional<Board> board_of(const StartingPosition& position, int size) {
    Board board(size);
    for (const Colour colour : {Colour::black, Colour::white}) {
        for (const Point point : colour == Colour::black ? position.black : position.white) {
            if (!board.is_free(point)) return std::nullopt;
            board.place(point, colour);
        }
    }
    return board;
}

std::optional<Colour> winner_on(const Board& board, Rule rule) {
    for (Point point; point.y < board.size(); ++point.y) {
        for (point.x = 0; point.x < board.size(); ++point.x) {
            const auto colour = board.at(point);
            if (colour && !winning_line(board, point, *colour, rule).empty()) return colour;
        }
    }
    return std::nullopt;
}

}  // namespace gomoku
