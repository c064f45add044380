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

std::optional<Win> first_win(Board board, std::span<const RecordedMove> moves, Rule rule) {
    std::size_t ply = 0;
    for (const auto& [move, colour] : moves) {
        ++ply;
        if (!move) continue;
        std::vector<Point> row = winning_line(board, *move, colour, rule);
        if (!row.empty()) return Win{ply, colour, std::move(row)};
        const bool can_foul = rule == Rule::renju && colour == Colour::black && ply == moves.size();
        if (can_foul && foul_at(board, *move)) return Win{ply, Colour::white, {}};
        board.place(*move, colour);
    }
    return std::nullopt;
}

Verdict judge(std::span<const Move> moves, int size, Rule rule) {
    Board board(size);
    std::vector<RecordedMove> recorded;
    for (const Move move : moves) {
        const Colour colour = recorded.size() % 2 == 0 ? Colour::black : Colour::white;
        if (move) {
            require_free(board, *move, recorded.size());
            board.place(*move, colour);
        }
        recorded.push_back({move, colour});
    }
    Verdict verdict;
    if (const auto win = first_win(Board(size), recorded, rule)) verdict.winner = win->winner;
    if (rule == Rule::renju && !verdict.winner && moves.size() % 2 == 0) {
        verdict.forbidden = forbidden_points(board);
    }
    return verdict;
}

}  // namespace gomoku
