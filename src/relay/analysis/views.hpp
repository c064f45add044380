#pragma once

// The wire forms of positions, appraisals and puzzles, in the current language. For any thread.

#include <cstddef>

#include "gomoku/present/puzzle_text.hpp"
#include "gomoku/protocol/learning_answer.hpp"
#include "gomoku/puzzles/attempt.hpp"
#include "gomoku/puzzles/collection.hpp"
#include "gomoku/review/review.hpp"

#include "analysis_queue.hpp"

namespace gomoku {

/// For a theme, a difficulty or a source.
Labelled labelled(Spelled auto value) {
    return {std::string(name_of(value)), present::label(value)};
}

/// Nothing if a name is neither known nor empty.
std::optional<puzzles::Filter> filter_named(std::optional<Rule> rule, const std::string& theme,
                                            const std::string& difficulty);

BoardView board_view(const review::Position& position, Move last);
AppraisalView appraisal_view(const review::Appraisal& move, int size);
CandidateView candidate_view(const engine::Analysis& found, Colour mover);
/// No less than its JSON takes.
std::size_t most_bytes_of(const AppraisalView& move);

/// It gives the theme and the rating away only once the attempt is over.
PuzzleView puzzle_view(const puzzles::Attempt& attempt);
/// `attempt` is as it was before the move.
RulingView ruling_view(const puzzles::Attempt& attempt, Point move, const puzzles::Ruling& ruling);

enum class HintDepth : std::uint8_t { stones, move, solution };

/// Asks the job's checker. The attempt's position must hold no five.
HintView find_hint(JobContext& job, const puzzles::Attempt& attempt, HintDepth depth);

}  // namespace gomoku
