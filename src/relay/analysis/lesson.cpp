#include "lesson.hpp"

#include <utility>

#include "views.hpp"

namespace gomoku {
namespace {

/// Enough to wander, and too few to set up a position of one's own.
constexpr std::size_t longest_lesson_line = 16;

std::optional<puzzles::Attempt> lesson_attempt(const LessonQuery& query) {
    const std::vector<present::LessonStep> steps = present::first_lesson();
    if (query.step < 0 || query.step >= std::ssize(steps) || query.played.size() % 2 != 0 ||
        query.played.size() > longest_lesson_line)
        return std::nullopt;
    puzzles::Attempt attempt{steps[query.step].puzzle};
    for (const Point point : query.played) {
        const review::Position position = attempt.position();
        if (!position.is_legal(point) || position.makes_five(point)) return std::nullopt;
        attempt.played.push_back(point);
    }
    return attempt;
}

PuzzleView lesson_view(const puzzles::Attempt& attempt, int step) {
    PuzzleView view = puzzle_view(attempt);
    view.task = present::first_lesson()[step].task;
    view.difficulty.reset();
    view.rating.reset();
    return view;
}

}  // namespace

LearningReply lesson_reply(const command::Lesson& /*request*/, JobContext& /*job*/) {
    answer::Lesson lesson;
    for (const present::LessonStep& step : present::first_lesson()) {
        lesson.steps.push_back({step.title, step.moral,
                                lesson_view({step.puzzle}, static_cast<int>(lesson.steps.size()))});
    }
    return lesson;
}

LearningReply lesson_reply(const command::LessonMove& request, JobContext& job) {
    auto attempt = lesson_attempt(request);
    if (!attempt) return refusal::no_such_step();
    const puzzles::Ruling ruling = job.checker().check(*attempt, request.point, job.stop());
    RulingView ruled = ruling_view(*attempt, request.point, ruling);
    attempt->apply(request.point, ruling);
    return answer::LessonStep{.step = request.step,
                              .attempt = {lesson_view(*attempt, request.step), std::move(ruled)}};
}

LearningReply lesson_reply(const command::LessonHint& request, JobContext& job) {
    const auto attempt = lesson_attempt(request);
    if (!attempt) return refusal::no_such_step();
    const HintDepth depth = request.show_move ? HintDepth::move : HintDepth::stones;
    return answer::LessonStep{.step = request.step,
                              .attempt = {.puzzle = lesson_view(*attempt, request.step),
                                          .hint = find_hint(job, *attempt, depth)}};
}

}  // namespace gomoku
