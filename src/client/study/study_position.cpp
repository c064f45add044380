#include "gomoku/client/study_position.hpp"

#include "gomoku/core/starting_position.hpp"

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
    return winner_on(board, rule).has_value();
}

}  // namespace gomoku::client
