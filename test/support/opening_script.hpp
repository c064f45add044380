#pragma once

#include <sstream>
#include <stdexcept>
#include <string>

#include "gomoku/core/game.hpp"
#include "gomoku/core/notation.hpp"

namespace gomoku::test {

inline Point point_at(std::string_view name) {
    return parse_moves(name, 15).front().value();
}

/// A point on 15×15, an option, a number, or proposals as in `(g9i7)`.
inline GameAction action_named(const std::string& word) {
    if (const auto option = from_name<Option>(word)) return *option;
    if (word.find_first_not_of("-0123456789") == std::string::npos)
        return Declaration{std::stoi(word)};
    if (word.front() != '(') return parse_moves(word, 15).front();
    Proposal proposal;
    for (const Move move : parse_moves(word.substr(1, word.size() - 2), 15))
        proposal.points.push_back(move.value());
    return proposal;
}

/// Seat 0 opens. The script is such words, with spaces between them.
inline Game opened(Opening opening, const std::string& script) {
    Game game({15, is_for_renju(opening) ? Rule::renju : Rule::freestyle, opening},
              {Seat{0}, Seat{1}});
    std::istringstream words(script);
    for (std::string word; words >> word;) {
        if (game.check_action(action_named(word))) throw std::runtime_error("refused: " + word);
        game.act(action_named(word));
    }
    return game;
}

}  // namespace gomoku::test
