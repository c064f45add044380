#pragma once

#include <span>

#include "gomoku/review/review.hpp"

namespace gomoku::present {

/// Adds the review of these nodes to the record: a comment on every move, and a mark and a
/// variation for each flaw. The record's own comments stay.
void annotate(records::Record& record, std::span<const records::NodeId> nodes,
              const review::Review& review);

/// Adds the lines as variations at the root, each with what it is worth.
void add_best_lines(records::Record& record, std::span<const engine::Analysis> best);

}  // namespace gomoku::present
