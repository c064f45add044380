#pragma once

// Why a move was bad, in the current language.

#include <span>
#include <string>
#include <vector>

#include "gomoku/review/cause.hpp"

namespace gomoku::present {

/// Joins those that are not empty, with a space where the language has one.
std::string sentences(const std::vector<std::string>& parts);

/// Such as `h7 or l11`.
std::string alternatives_text(std::span<const Point> points, int size);

std::string label(Foul foul);

/// Such as `with a four-three at k9`, to follow "wins".
std::string means_text(const review::ForcedWin& win, int size);
/// One or two sentences, which name the cause's rows and points.
std::string cause_text(const review::Cause& cause, int size);
std::string causes_text(std::span<const review::Cause> causes, int size);

}  // namespace gomoku::present
