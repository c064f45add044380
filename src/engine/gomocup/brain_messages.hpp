#pragma once

// What the brain says besides its moves. Each text is of whole lines.

#include <string>
#include <vector>

#include "gomoku/engine/engine.hpp"

namespace gomoku::engine {

/// The depth, score, nodes, time and speed.
std::string search_summary(const Analysis& analysis, Millis time);

/// For Yixin-Board's log: a numbered MESSAGE for each line.
std::string yixin_lines(const Setup& setup, const std::vector<Analysis>& lines);

/// For Yixin-Board to draw: the best move, the other lines' moves, and those that lose.
/// There must be a line.
std::string yixin_realtime(const Setup& setup, const std::vector<Analysis>& lines);

/// Black's fouls, whoever is to move; none unless the rule is renju.
std::string yixin_forbid(const Setup& setup);

}  // namespace gomoku::engine
