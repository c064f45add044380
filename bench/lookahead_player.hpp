#pragma once

#include <algorithm>
#include <tuple>

#include "gomoku/core/game.hpp"

#include "engine/board/random.hpp"

namespace gomoku::bench {

/// How long and open the rows are that a stone of this colour would make.
inline int row_score(const Board& board, Point point, Colour colour) {
    int score = 0;
    for (const Point direction : directions) {
        const Run run = board.run_through(point, direction, colour);
        const int open_ends = int{board.is_free(run.before)} + int{board.is_free(run.after)};
        score += (open_ends * open_ends) << (3 * std::min(run.length - 1, 4));
    }
    return score;
}

/// The baseline player, which shares no logic with the engine. It takes a five, then blocks the
/// next player's, then the third's, and otherwise makes or blocks the best row.
inline Move one_ply_move(const Game& game, engine::Random& random) {
    const Board& board = game.board();
    const int players = static_cast<int>(game.order().size());
    const int own = static_cast<int>(game.turn()->stone.value());
    std::tuple<int, int, std::uint64_t, Point> best{-1, 0, 0, {}};
    for (int i = 0; i < board.size() * board.size(); ++i) {
        const Point point{i % board.size(), i / board.size()};
        if (game.board().at(point)) continue;
        int urgency = 0;
        int score = 0;
        for (int later = players - 1; later >= 0; --later) {
            const auto colour = static_cast<Colour>((own + later) % players);
            if (!winning_line(board, point, colour, game.rules().rule).empty()) urgency = 3 - later;
            score += row_score(board, point, colour) * (later == 0 ? 3 : 2);
        }
        best = std::max(best, {urgency, score, random.next(), point});
    }
    return std::get<Point>(best);
}

}  // namespace gomoku::bench
