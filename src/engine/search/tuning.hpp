#pragma once

// The search's numbers. Depths are in sixteenths of a move, margins in points of score, and
// shortfalls in points of rating. "A move" after a name means for each move of depth left.

namespace gomoku::engine::tuning {

inline constexpr int one_move = 16;

inline constexpr int aspiration_window = 40;

inline constexpr int futility_margin = 25;
inline constexpr int futility_margin_a_move = 55;
inline constexpr int razor_margin = 50;
inline constexpr int razor_margin_a_move_squared = 70;

inline constexpr int moves_tried = 4;
inline constexpr int more_moves_tried_a_move = 2;
inline constexpr int shortfall_tried = 190;
inline constexpr int more_shortfall_tried_a_move = 35;
/// The root tries as many moves as a node with this much more depth would.
inline constexpr int root_generosity = 2 * one_move;
/// For the move that last refuted the same stone.
inline constexpr int counter_move_bonus = 80;

/// For each unit of ln(depth) × ln(place in the order).
inline constexpr int late_reduction = 8;
inline constexpr int reduction_a_logit_of_shortfall = 12;
inline constexpr int principal_relief = 15;
inline constexpr int cut_reduction = 12;
inline constexpr int unguided_reduction = 15;

/// An answer to a threat has few alternatives, so it costs less than a move.
inline constexpr int answer_cost = 8;
inline constexpr int singular_depth = 6 * one_move;
inline constexpr int singular_margin_a_move = 15;

}  // namespace gomoku::engine::tuning
