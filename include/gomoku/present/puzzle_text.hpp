#pragma once

// What is said of puzzles, in the current language.

#include <string>
#include <vector>

#include "gomoku/puzzles/checker.hpp"
#include "gomoku/puzzles/progress.hpp"

namespace gomoku::present {

std::string label(puzzles::Theme theme);
std::string label(puzzles::Difficulty difficulty);
/// Such as `From one of your games`; empty for a rated puzzle.
std::string label(puzzles::Source source);

/// Such as `Black to play and win.` It does not give the theme away.
std::string task_text(const puzzles::Puzzle& puzzle);
/// `attempt` is as it was before the move.
std::string ruling_text(const puzzles::Attempt& attempt, const puzzles::Ruling& ruling);
/// What to look for, to go with the hint's stones.
std::string hint_text(const puzzles::Attempt& attempt);
/// For the second hint, which shows the move.
std::string hint_text(const puzzles::Attempt& attempt, const puzzles::Hint& hint);
std::string unsound_text(puzzles::Unsound why);

struct LessonStep {
    puzzles::Puzzle puzzle;
    std::string title;
    /// What is new, and what to do.
    std::string task;
    /// For when it is solved.
    std::string moral;
};

/// The first lesson, for someone who has never seen the game. `Checker` answers its moves.
std::vector<LessonStep> first_lesson();

}  // namespace gomoku::present
