#pragma once

#include <string>
#include <vector>

#include "gomoku/protocol/club_answer.hpp"

namespace gomoku::client::terminal {

/// Both are tables, with a mark on the row of `you`.
std::string standings_text(const std::vector<StandingsRow>& rows, MemberId you);
std::string pairings_text(const std::vector<BoardSummary>& boards, MemberId you);

std::string tournament_help_text();

}  // namespace gomoku::client::terminal
