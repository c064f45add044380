#pragma once

// Makes puzzles of an organiser's positions. For an analysis thread, in the current language.

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gomoku/protocol/learning_answer.hpp"
#include "gomoku/protocol/refusal.hpp"

#include "analysis_queue.hpp"

namespace gomoku {

struct CheckedProblem {
    /// Its reason and text are empty if it is a puzzle.
    RejectedProblem about;
    std::optional<puzzles::Puzzle> puzzle;
    /// The positions that the solver was asked about, which fair play may keep back.
    std::vector<Board> examined;
};

struct CheckedFile {
    /// Set if nothing could be read.
    std::optional<Refusal> refused;
    /// In the whole file.
    int problems = 0;
    std::vector<CheckedProblem> checked;
    std::vector<std::string> warnings;
};

struct ProblemChoice {
    /// Unless the file names one.
    Rule rule = Rule::freestyle;
    std::optional<puzzles::Goal> goal;
    /// From 1.
    int first = 1;
    int count = 1;
};

CheckedProblem check_problem(JobContext& job, const review::Position& position, Move last,
                             std::optional<puzzles::Goal> goal);

/// A record with set-up stones is the position that they make, and its moves are taken for the
/// solution. One without is its last position, or if that is decided, the start of the win.
/// `progress` is told how many have been checked, and of how many.
CheckedFile check_problem_file(JobContext& job, std::string_view bytes, const ProblemChoice& choice,
                               const std::function<void(int, int)>& progress);

}  // namespace gomoku
