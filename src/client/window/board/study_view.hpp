#pragma once

// What a study draws on a board besides its stones.

#include <optional>
#include <span>
#include <vector>

#include "gomoku/client/study.hpp"
#include "gomoku/engine/solver.hpp"
#include "gomoku/review/review.hpp"

#include "board_view.hpp"
#include "cause_view.hpp"
#include "client/study/line_preview.hpp"

namespace gomoku::client::window {

inline const sf::Color note_colour{20, 110, 235};

BoardScene scene_of(const review::Position& position);
/// The study's position after so many moves of its line.
BoardScene scene_of(const Study& study, std::size_t plies);
/// These number only the stones that are added to the line or the study.
BoardScene scene_of(review::Line line, std::span<const Move> more);
BoardScene scene_of(const Study& study, const LinePreview& preview);

/// Any shape but a label.
void draw_shape(Canvas& canvas, records::Shape shape, Vec centre, float reach, sf::Color colour);
void draw_marks(Canvas& canvas, const Grid& grid, const Board& board,
                std::span<const records::Mark> marks);
/// The position in view with its marks, and a small stone for each move where there is a choice.
/// `flawed` is the last move, if its flaw is to be shown.
void draw_study_board(Canvas& canvas, BoardAssets& assets, const Grid& grid, const Study& study,
                      bool numbered, bool with_next_moves,
                      const std::optional<review::Appraisal>& flawed = {});
void draw_candidates(Canvas& canvas, const Grid& grid,
                     const std::vector<engine::Analysis>& candidates);
void draw_defences(Canvas& canvas, const Grid& grid, const engine::Defences& defences);

}  // namespace gomoku::client::window
