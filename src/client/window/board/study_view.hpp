#pragma once

#include "gomoku/client/analyst.hpp"

#include "board_view.hpp"

namespace gomoku::client::window {

sf::Color colour_of(review::Flaw flaw);

/// The study's position after so many moves of its line.
BoardScene scene_of(const Study& study, std::size_t plies);

/// The position in view, with the record's marks and variations, and what the engine has found.
void draw_study(Canvas& canvas, BoardAssets& assets, const Grid& grid, const Study& study,
                const Analyst& analyst, bool numbered);

/// The position before the last move, with the line that was better than it.
void draw_better_line(Canvas& canvas, BoardAssets& assets, const Grid& grid, const Study& study,
                      const review::Appraisal& move);

}  // namespace gomoku::client::window
