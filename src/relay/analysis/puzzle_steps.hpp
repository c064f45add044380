#pragma once

// What each request about puzzles does to a player's progress.

#include "gomoku/protocol/learning_request.hpp"

#include "progress_store.hpp"

namespace gomoku {

/// Fills in what `summary` says of puzzles.
answer::Learn with_puzzles(answer::Learn summary, const puzzles::Progress& progress,
                           puzzles::Day today);

ProgressStep step_for(const command::TakePuzzle& request, puzzles::Day today);
ProgressStep step_for(const command::PuzzleMove& request, puzzles::Day today);
ProgressStep step_for(const command::PuzzleHint& request, puzzles::Day today);
ProgressStep step_for(const command::PuzzleGiveUp& request, puzzles::Day today);

}  // namespace gomoku
