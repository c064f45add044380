#include "gomoku/client/study_position.hpp"

#include <algorithm>

namespace gomoku::client {

std::vector<records::Stone> StudyPosition::stones() const {
    std::vector<records::Stone> found;
    for (int index = 0; index < board.size() * board.size(); ++index) {
        const Point point{index / board.size(), index % board.size()};
        if (const auto colour = board.at(point)) found.push_back({point, *colour});
    }
    return found;
}

bool StudyPosition::has_five() const {
    return std::ranges::any_of(stones(), [this](const records::Stone& stone) {
        return !winning_line(board, stone.point, stone.colour, rule).empty();
    });
}

}  // namespace gomoku::client
