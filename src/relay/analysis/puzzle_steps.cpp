#include "puzzle_steps.hpp"

#include <algorithm>
#include <utility>

#include "relay/secrets.hpp"
#include "views.hpp"

namespace gomoku {
namespace {

using puzzles::Progress;

/// The values that some shipped puzzle has, each with the rules in which one does.
template <class Value>
std::vector<Labelled> puzzle_choices(std::optional<Value> puzzles::Filter::* field) {
    std::vector<Labelled> choices;
    for (const Value value : all_of<Value>()) {
        Labelled choice = labelled(value);
        for (const Rule rule : all_of<Rule>()) {
            puzzles::Filter filter{rule};
            filter.*field = value;
            if (!shipped_where(filter).empty()) choice.rules.push_back(rule);
        }
        if (!choice.rules.empty()) choices.push_back(std::move(choice));
    }
    return choices;
}

/// The puzzle in hand, as it is after the step.
StepResult result_with(const Progress& progress, puzzles::Day today, AttemptView view = {}) {
    if (!progress.current) return {refusal::no_such_puzzle()};
    const auto& [attempt, source, rating_change] = *progress.current;
    view.puzzle = puzzle_view(attempt);
    return {answer::Puzzle{.attempt = std::move(view),
                           .source = labelled(source),
                           .rating = progress.rating,
                           .rating_change = rating_change,
                           .solved = progress.solved,
                           .due = static_cast<int>(progress.due_count(today))},
            attempt.position().board};
}

/// Nothing unless the puzzle in hand stands as the asker saw it.
std::optional<puzzles::Attempt> attempt_meant(const Progress& progress, const PuzzleQuery& query) {
    if (!progress.current) return std::nullopt;
    const puzzles::Attempt& attempt = progress.current->attempt;
    // After the move that solves it, there is nothing left to ask about.
    if (attempt.puzzle.id() != query.puzzle || std::ssize(attempt.played) != query.ply ||
        query.ply % 2 != 0)
        return std::nullopt;
    return attempt;
}

}  // namespace

answer::Learn with_puzzles(answer::Learn summary, const Progress& progress, puzzles::Day today) {
    summary.rating = progress.rating;
    summary.solved = progress.solved;
    summary.due = static_cast<int>(progress.due_count(today));
    summary.daily_solved = progress.daily_solved == today;
    summary.themes = puzzle_choices(&puzzles::Filter::theme);
    summary.difficulties = puzzle_choices(&puzzles::Filter::difficulty);
    return summary;
}

ProgressStep step_for(const command::TakePuzzle& request, puzzles::Day today) {
    return [=, seed = new_seed()](Progress& progress, JobContext&) -> StepResult {
        const auto named = filter_named(request.rule, request.theme, request.difficulty);
        if (!named) return {refusal::no_such_puzzle()};
        const puzzles::Filter& filter = *named;
        if (request.which == PuzzleChoice::daily) {
            progress.begin_daily(today);
        } else if (Progress moved_on = progress; !moved_on.next(filter, today, seed)) {
            return {refusal::no_such_puzzle()};
        } else if (request.which == PuzzleChoice::next) {
            progress = std::move(moved_on);
        } else {
            progress.resume(filter, today, seed);
        }
        StepResult result = result_with(progress, today);
        result.always_counts = true;
        return result;
    };
}

ProgressStep step_for(const command::PuzzleMove& request, puzzles::Day today) {
    return [=](Progress& progress, JobContext& job) {
        const auto attempt = attempt_meant(progress, request);
        if (!attempt || attempt->solved) return result_with(progress, today, {.stale = true});
        const puzzles::Ruling ruling = job.checker().check(*attempt, request.point, job.stop());
        const bool was_counted =
            ruling.outcome == puzzles::Outcome::wrong && request.wrong_moves < attempt->wrong_moves;
        if (!was_counted) progress.apply(request.point, ruling, today);
        StepResult result =
            result_with(progress, today, {.ruling = ruling_view(*attempt, request.point, ruling)});
        result.about = attempt->position().board;
        return result;
    };
}

ProgressStep step_for(const command::PuzzleHint& request, puzzles::Day today) {
    return [=](Progress& progress, JobContext& job) {
        const auto attempt = attempt_meant(progress, request);
        if (!attempt || attempt->solved) return result_with(progress, today, {.stale = true});
        progress.note_help(today);
        const HintDepth depth = request.show_move ? HintDepth::move : HintDepth::stones;
        return result_with(progress, today, {.hint = find_hint(job, *attempt, depth)});
    };
}

ProgressStep step_for(const command::PuzzleGiveUp& request, puzzles::Day today) {
    return [=](Progress& progress, JobContext& job) {
        const auto attempt = attempt_meant(progress, request);
        if (!attempt) return result_with(progress, today, {.stale = true});
        progress.give_up(today);
        return result_with(progress, today,
                           {.hint = find_hint(job, *attempt, HintDepth::solution)});
    };
}

}  // namespace gomoku
