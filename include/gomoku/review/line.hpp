#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "gomoku/core/verdict.hpp"
#include "gomoku/engine/setup.hpp"
#include "gomoku/records/record.hpp"
#include "gomoku/review/position.hpp"

namespace gomoku::review {

/// One line of play out of a record, small enough to hand to another thread.
struct Line {
    Rules rules;
    std::vector<records::Stone> setup;
    std::vector<RecordedMove> steps;
    Colour to_move_at_end = Colour::black;
    /// The steps that the record's decisions show to be bound by an opening rule.
    std::vector<std::size_t> constrained;
};

/// `nodes` must lead from the root, each to the next.
Line line_of(const records::Record& record, std::span<const records::NodeId> nodes, Rule rule);

Board board_at_end(const Line& line);
std::optional<Win> first_win(const Line& line);

/// The record's rule. If it names none, the first under which play did not go on after a win.
Rule likely_rule(const records::Record& record);

/// The position after so many steps. Red must not be playing.
engine::Setup setup_after(const Line& line, std::size_t ply);
Position position_after(const Line& line, std::size_t ply);

/// Alternating moves, Black first, that reach the line's last position with the same player to
/// move. Nothing if the counts of stones do not allow that.
std::optional<std::vector<Move>> as_moves_in_turn(const Line& line);

}  // namespace gomoku::review
