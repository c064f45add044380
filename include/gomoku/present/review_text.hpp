#pragma once

// What the window and the command line both say of records and reviews, in the current language.

#include <optional>
#include <span>
#include <string>

#include "gomoku/records/problem.hpp"
#include "gomoku/review/review.hpp"

namespace gomoku::present {

std::string explain(const records::Problem& problem);

/// Such as `Ann – Bo`, with colours in place of unknown names.
std::string players_text(const records::Record& record);
/// Empty if the record has none.
std::string result_text(const records::Record& record);
/// What else the record knows: result, rule, size, date and event.
std::string details_text(const records::Record& record);

std::string label(review::Flaw flaw);
/// `?` or `??`.
std::string sign(review::Flaw flaw);
std::string percent(double chance);
/// A chance, or the stones to a forced five, for the player whose score it is.
std::string score_text(int score);
/// The same for a point of the board: `56%`, `W4` or `L4`.
std::string score_label(int score);
/// Such as `White wins in 3`, if a win is proven for either side once the move is made.
std::optional<std::string> forced_win_text(const review::Appraisal& move);
/// That, or else Black's chances.
std::string outlook_text(const review::Appraisal& move);
std::string line_text(std::span<const Point> line, int size);
/// What was wrong with a move that has a flaw, and what was better.
std::string flaw_text(const review::Appraisal& move, int size);
/// Where a finished review found that the game was lost.
std::string turning_text(const review::Review& review, int size);

}  // namespace gomoku::present
