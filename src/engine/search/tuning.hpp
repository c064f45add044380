#pragma once

// Search parameters. Depths are in sixteenths of a ply, margins in points of score, and policy gaps
// in logits times `policy_scale`. `_per_ply` means for each ply of remaining depth.

namespace gomoku::engine::tuning {

inline constexpr int one_ply = 16;

inline constexpr int aspiration_window = 40;

/// These four are shares of the network's error bound, of which this is the whole.
inline constexpr int whole_bound = 128;
inline constexpr int futility_margin = 16;
inline constexpr int futility_margin_per_ply = 35;
inline constexpr int razor_margin = 35;
inline constexpr int razor_margin_per_ply_squared = 43;

/// For each error bound by which the static evaluation exceeds beta, up to two.
inline constexpr int fail_high_reduction = 7;
/// A node is reduced by up to this if its two error bounds sum to less than usual, and extended if
/// to more.
inline constexpr int certainty_reduction = 5;
inline constexpr int usual_error_range = 380;

inline constexpr int move_count_limit = 4;
inline constexpr int move_count_limit_per_ply = 2;
inline constexpr int policy_gap_limit = 180;
inline constexpr int policy_gap_limit_per_ply = 36;
/// The root tries as many moves as a node with this much more depth would.
inline constexpr int root_pruning_depth_bonus = 2 * one_ply;
/// For the move that last refuted the same stone.
inline constexpr int counter_move_bonus = 80;

/// For each unit of ln(depth) × ln(move number).
inline constexpr int late_move_reduction = 6;
inline constexpr int reduction_per_gap_logit = 12;
inline constexpr int pv_reduction_discount = 15;
inline constexpr int cut_node_reduction = 14;
inline constexpr int internal_iterative_reduction = 14;

/// The forced-reply extension: an answer to a threat has few alternatives, so it costs less than a
/// ply.
inline constexpr int forced_reply_depth = 10;
inline constexpr int singular_depth = 6 * one_ply;
inline constexpr int singular_margin_per_ply = 15;

/// Threads divide the moves of nodes this deep. A shallower one is over too soon to gain by it.
inline constexpr int shared_depth = 3 * one_ply;

}  // namespace gomoku::engine::tuning
