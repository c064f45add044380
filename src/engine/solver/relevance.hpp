#pragma once

// Relevance zones: the points where one more stone could change the result of a search for fours.
// A zone may hold too many points, but never too few, so a proof can ignore all other moves.

#include "vcf_search.hpp"

namespace gomoku::engine {

/// The side to move has a win by fours of this length. Where could a stone of the opponent's,
/// placed first, spoil it?
CellSet defence_zone(Position& position, VcfSearch& search, int length);

/// The side to move has no win by fours. Where could a stone of its own, placed first, give it one?
/// The zone may lack points if that takes more than `nodes`.
CellSet threat_zone(Position& position, Budget& budget, std::uint64_t nodes = any_nodes);

}  // namespace gomoku::engine
