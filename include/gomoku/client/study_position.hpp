#pragma once

#include <vector>

#include "gomoku/core/rule.hpp"
#include "gomoku/records/record.hpp"

namespace gomoku::client {

/// Stones, a rule and a player to move, however they came about.
struct StudyPosition {
    Board board{15};
    Rule rule = Rule::freestyle;
    Colour to_move = Colour::black;

    /// Ordered by x and then y.
    std::vector<records::Stone> stones() const;
    bool has_five() const;

    friend bool operator==(const StudyPosition&, const StudyPosition&) = default;
};

}  // namespace gomoku::client
