#include "homework_attempts.hpp"

#include <algorithm>
#include <utility>

#include "gomoku/protocol/limits.hpp"

#include "assignments.hpp"
#include "relay/analysis/views.hpp"

namespace gomoku {
namespace {

puzzles::Attempt attempt_with(const puzzles::Puzzle& puzzle, const PuzzleWork& work) {
    return {puzzle, work.played, work.mark.wrong_moves(),
            work.mark.hinted || work.mark.state == HomeworkState::shown, !work.mark.is_open()};
}

bool offers_solution(const HomeworkMark& mark) {
    return mark.is_open() && mark.wrong_moves() >= wrong_tries_before_solution;
}

/// A wrong move counts once in a position, however often it is tapped or sent.
void apply_ruling(PuzzleWork& work, Point move, const puzzles::Ruling& ruling) {
    if (ruling.outcome == puzzles::Outcome::wrong && std::ranges::count(work.refuted, move) == 0) {
        work.refuted.push_back(move);
        ++work.mark.tries;
    }
    puzzles::Attempt attempt{.played = work.played};
    attempt.apply(move, ruling);
    if (attempt.played == work.played) return;
    work.played = std::move(attempt.played);
    work.refuted.clear();
    if (!attempt.solved) return;
    work.mark.state = HomeworkState::solved;
    ++work.mark.tries;
}

}  // namespace

void HomeworkAttempts::serve(const Asker& asker, const Access& access,
                             const command::OpenHomework& request) {
    const int number = request.number != 0 ? request.number : next_number(access, request);
    if (const auto own = admit(asker, access, request.assignment, number))
        show(asker, access, *own, false);
}

void HomeworkAttempts::serve(const Asker& asker, const Access& access,
                             const command::HomeworkMove& request) {
    const auto own = admit(asker, access, request);
    if (!own) return;
    run(asker, access, request, *own,
        [move = request.point](JobContext& job, const puzzles::Attempt& attempt) {
            const puzzles::Ruling ruling = job.checker().check(attempt, move, job.stop());
            return Step{{.ruling = ruling_view(attempt, move, ruling)},
                        [=](PuzzleWork& work) { apply_ruling(work, move, ruling); }};
        });
}

void HomeworkAttempts::serve(const Asker& asker, const Access& access,
                             const command::HomeworkHint& request) {
    const auto own = admit(asker, access, request);
    if (!own) return;
    run(asker, access, request, *own, [](JobContext& job, const puzzles::Attempt& attempt) {
        return Step{{.hint = find_hint(job, attempt, HintDepth::stones)},
                    [](PuzzleWork& work) { work.mark.hinted = true; }};
    });
}

void HomeworkAttempts::serve(const Asker& asker, const Access& access,
                             const command::HomeworkSolution& request) {
    const auto own = admit(asker, access, request);
    if (!own) return;
    if (!offers_solution(own->work.mark)) return asker.refuse(refusal::solution_withheld());
    run(asker, access, request, *own, [](JobContext& job, const puzzles::Attempt& attempt) {
        return Step{{.hint = find_hint(job, attempt, HintDepth::solution)}, [](PuzzleWork& work) {
                        work.mark.state = HomeworkState::shown;
                        work.refuted.clear();
                    }};
    });
}

std::variant<HomeworkAttempts::MemberPuzzle, Refusal> HomeworkAttempts::find(const Access& access,
                                                                             int id,
                                                                             int number) const {
    const Assignment* assignment = access.club.assignment(id);
    if (!assignment || number < 1 || number > std::ssize(assignment->puzzles))
        return refusal::no_such_homework();
    const auto puzzle = puzzles::from_text(assignment->puzzles[number - 1].text);
    if (!puzzle) return refusal::analysis_failed();
    const MemberId member = access.member()->id;
    const std::vector<PuzzleWork>& row = assignment->work_of(member);
    const PuzzleWork work = number <= std::ssize(row) ? row[number - 1] : PuzzleWork{};
    MemberPuzzle own{*assignment, member, number, work, attempt_with(*puzzle, work)};
    if (games_.has(own.attempt.position().board)) return refusal::position_in_play();
    return own;
}

std::optional<HomeworkAttempts::MemberPuzzle> HomeworkAttempts::admit(const Asker& asker,
                                                                      const Access& access, int id,
                                                                      int number) const {
    auto found = find(access, id, number);
    if (auto* own = std::get_if<MemberPuzzle>(&found)) return std::move(*own);
    asker.refuse(std::get<Refusal>(found));
    return std::nullopt;
}

std::optional<HomeworkAttempts::MemberPuzzle> HomeworkAttempts::admit(const Asker& asker,
                                                                      const Access& access,
                                                                      const HomeworkQuery& query) {
    auto own = admit(asker, access, query.assignment, query.number);
    if (!own || (own->work.mark.is_open() && std::ssize(own->work.played) == query.ply)) return own;
    show(asker, access, *own, true);
    return std::nullopt;
}

/// It goes round, and past any that fair play keeps back. With none left, it is simply the next.
int HomeworkAttempts::next_number(const Access& access,
                                  const command::OpenHomework& request) const {
    const Assignment* assignment = access.club.assignment(request.assignment);
    if (!assignment) return 0;
    const auto count = static_cast<int>(assignment->puzzles.size());
    const int after = std::clamp(request.after, 0, count);
    const std::vector<PuzzleWork>& row = assignment->work_of(access.member()->id);
    for (int step = 0; step < count; ++step) {
        const int index = (after + step) % count;
        if (index < std::ssize(row) && !row[index].mark.is_open()) continue;
        if (std::holds_alternative<MemberPuzzle>(find(access, request.assignment, index + 1)))
            return index + 1;
    }
    return after % count + 1;
}

void HomeworkAttempts::run(const Asker& asker, const Access& access, const HomeworkQuery& query,
                           const MemberPuzzle& own, Examine examine) {
    jobs_.run(asker, access.club, Role::member, Lane::puzzles,
              [this, query, member = own.member, attempt = own.attempt,
               examine = std::move(examine)](JobContext& job) {
                  return [this, query, member, step = examine(job, attempt)](const Asker& to,
                                                                             const Access& by) {
                      // Another device may have moved meanwhile, or this one used another card.
                      auto now = admit(to, by, query);
                      if (!now) return;
                      if (now->member != member) return show(to, by, *now, true);
                      const PuzzleWork before = now->work;
                      step.change(now->work);
                      if (now->work != before) save(to, by.club, *now);
                      send(to, *now, step.view);
                  };
              });
}

void HomeworkAttempts::show(const Asker& asker, const Access& access, const MemberPuzzle& own,
                            bool stale) {
    if (own.work.mark.state != HomeworkState::shown) return send(asker, own, {.stale = stale});
    jobs_.run(asker, access.club, Role::member, Lane::puzzles,
              [this, id = own.assignment.id, number = own.number, attempt = own.attempt,
               stale](JobContext& job) {
                  return [=, this, hint = find_hint(job, attempt, HintDepth::solution)](
                             const Asker& to, const Access& by) {
                      const auto now = admit(to, by, id, number);
                      if (!now) return;
                      const bool is_same = now->attempt == attempt;
                      send(to, *now,
                           {.hint = is_same ? std::optional(hint) : std::nullopt, .stale = stale});
                  };
              });
}

void HomeworkAttempts::save(const Asker& asker, const Club& club, MemberPuzzle& own) {
    own.work.mark.late = !own.work.mark.is_open() && is_overdue(own.assignment, asker.today);
    own.attempt = attempt_with(own.attempt.puzzle, own.work);
    WorkRow row{own.assignment.id, own.member, own.assignment.work_of(own.member)};
    row.puzzles.resize(std::max<std::size_t>(row.puzzles.size(), own.number));
    row.puzzles[own.number - 1] = own.work;
    clubs_.put(club, row);
}

void HomeworkAttempts::send(const Asker& asker, const MemberPuzzle& own, AttemptView view) {
    const LanguageScope scope(asker.language);
    const auto& [assignment, member, number, work, attempt] = own;
    view.puzzle = puzzle_view(attempt);
    // A hint has told it.
    if (attempt.helped) view.puzzle.theme = labelled(attempt.puzzle.theme);
    std::vector<HomeworkMark> marks = assignment.marks_of(member);
    marks.resize(assignment.puzzles.size());
    asker.send(answer::HomeworkPuzzle{.assignment = assignment.id,
                                      .title = assignment.title,
                                      .due = assignment.due,
                                      .number = number,
                                      .goal = std::string(name_of(attempt.puzzle.goal())),
                                      .attempt = std::move(view),
                                      .marks = std::move(marks),
                                      .offers_solution = offers_solution(work.mark)});
}

}  // namespace gomoku
