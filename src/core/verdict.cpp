#include "gomoku/core/verdict.hpp"

#include <string>

#include "gomoku/core/notation.hpp"
#include "gomoku/core/renju.hpp"

namespace gomoku {
namespace {

void require_free(const Board& board, Point point, std::size_t ply) {
    if (board.is_free(point)) return;
    const std::string size = std::to_string(board.size());
    throw PositionError("move " + std::to_string(ply + 1) + ": " +
                        (board.contains(point)
                             ? point_name(point, board.size()) + " (" + std::to_string(point.x) +
                                   "," + std::to_string(point.y) + ") is occupied"
                             : "off the " + size + "x" + size + " board"));
}

}  // namespace

Verdict judge(std::span<const Move> moves, int size, Rule rule) {
    Board board(size);
    Verdict verdict;
    for (std::size_t ply = 0; ply < moves.size(); ++ply) {
        const Move move = moves[ply];
        if (!move) continue;
        require_free(board, *move, ply);
        const Colour colour = ply % 2 == 0 ? Colour::black : Colour::white;
        if (!verdict.winner) {
            const bool can_foul =
                rule == Rule::renju && colour == Colour::black && ply + 1 == moves.size();
            if (can_foul && foul_at(board, *move)) verdict.winner = Colour::white;
            if (!winning_line(board, *move, colour, rule).empty()) verdict.winner = colour;
        }
        board.place(*move, colour);
    }
    if (rule == Rule::renju && !verdict.winner && moves.size() % 2 == 0) {
        verdict.forbidden = forbidden_points(board);
    }
    return verdict;
}

}  // namespace gomoku
