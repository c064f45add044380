#include "gomoku/review/position.hpp"

#include "gomoku/core/starting_position.hpp"

namespace gomoku::review {

std::vector<records::Stone> Position::stones() const {
    return records::stones_on(board);
}

std::vector<Point> Position::free_points() const {
    std::vector<Point> found;
    for (Point point; point.x < board.size(); ++point.x) {
        for (point.y = 0; point.y < board.size(); ++point.y) {
            if (!board.at(point)) found.push_back(point);
        }
    }
    return found;
}

bool Position::has_five() const {
    return winner_on(board, rule).has_value();
}

std::optional<Foul> Position::foul(Point point) const {
    if (rule != Rule::renju || to_move != Colour::black) return std::nullopt;
    return foul_at(board, point);
}

bool Position::makes_five(Point point) const {
    return !winning_line(board, point, to_move, rule).empty();
}

Position Position::after(Move move) const {
    Position next{board, rule, opponent_of(to_move)};
    if (move) next.board.place(*move, to_move);
    return next;
}

engine::Setup Position::setup() const {
    engine::Setup setup{board.size(), board.size(), engine::variant_of(rule)};
    for (const auto& [point, colour] : stones()) setup.stones.push_back({point, colour});
    setup.to_move = to_move;
    return setup;
}

}  // namespace gomoku::review
