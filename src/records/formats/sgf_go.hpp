#pragma once

#include <string_view>

#include "gomoku/records/record.hpp"

/// Evidence that an SGF game is Go. Five-in-a-row files often carry Go's GM[1] and a komi.
namespace gomoku::records {

bool names_go_rules(std::string_view text);

/// Whether, by the rules of Go, the stone on `point` would have been captured on the way to `node`.
/// Stones get surrounded in five-in-a-row too, so ask only when a move lands on one.
bool captured_in_go(const Record& record, NodeId node, Point point);

}  // namespace gomoku::records
