#pragma once

// Why a move was bad, drawn on a board.

#include <vector>

#include "gomoku/review/review.hpp"

#include "board_view.hpp"

namespace gomoku::client::window {

/// For what the opponent threatens. What the mover could have done is in `theme::advice`.
inline const sf::Color threat_colour{226, 52, 40};

sf::Color colour_of(review::Flaw flaw);

std::vector<SceneRow> rows_of(const review::ForcedWin& win, sf::Color colour);
/// Adds the rows and forbidden points of the move's causes: at most one cause for each side.
void add_causes(BoardScene& scene, const review::Appraisal& move);

/// A `?` or `??` beside a stone.
void draw_sign(Canvas& canvas, const Grid& grid, Point point, review::Flaw flaw);
/// The sign, and the points that the flaw's sentences name.
void draw_flaw(Canvas& canvas, const Grid& grid, const review::Appraisal& move);

}  // namespace gomoku::client::window
