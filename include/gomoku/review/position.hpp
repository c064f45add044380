#pragma once

#include <optional>
#include <vector>

#include "gomoku/core/renju.hpp"
#include "gomoku/core/rule.hpp"
#include "gomoku/engine/setup.hpp"
#include "gomoku/records/record.hpp"

namespace gomoku::review {

/// For two-player games only.
constexpr Colour opponent_of(Colour colour) {
    return colour == Colour::black ? Colour::white : Colour::black;
}

/// Stones, a rule and a player to move, however they came about.
struct Position {
    Board board{15};
    Rule rule = Rule::freestyle;
    Colour to_move = Colour::black;

    /// Ordered by x and then y.
    std::vector<records::Stone> stones() const;
    std::vector<Point> free_points() const;
    bool has_five() const;

    // The rest is for two players.

    /// The foul that the player to move would commit on this free point.
    std::optional<Foul> foul(Point point) const;
    bool is_legal(Point point) const { return board.is_free(point) && !foul(point); }
    /// Whether the player to move wins with a stone on this free point.
    bool makes_five(Point point) const;
    /// A stone must land on a free point.
    Position after(Move move) const;
    engine::Setup setup() const;

    friend bool operator==(const Position&, const Position&) = default;
};

}  // namespace gomoku::review
