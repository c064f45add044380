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
    if (const auto sheet = admit(asker, access, request.assignment, number))
        show(asker, access, *sheet, false);
}

void HomeworkAttempts::serve(const Asker& asker, const Access& access,
                             const command::HomeworkMove& request) {
    const auto sheet = admit(asker, access, request);
    if (!sheet) return;
    run(asker, access, request, *sheet,
        [move = request.point](JobContext& job, const puzzles::Attempt& attempt) {
            const puzzles::Ruling ruling = job.checker().check(attempt, move, job.stop());
            return Step{{.ruling = ruling_view(attempt, move, ruling)},
                        [=](PuzzleWork& work) { apply_ruling(work, move, ruling); }};
        });
}

void HomeworkAttempts::serve(const Asker& asker, const Access& access,
                             const command::HomeworkHint& request) {
    const auto sheet = admit(asker, access, request);
    if (!sheet) return;
    run(asker, access, request, *sheet, [](JobContext& job, const puzzles::Attempt& attempt) {
        return Step{{.hint = find_hint(job, attempt, HintDepth::stones)},
                    [](PuzzleWork& work) { work.mark.hinted = true; }};
    });
}

void HomeworkAttempts::serve(const Asker& asker, const Access& access,
                             const command::HomeworkSolution& request) {
    const auto sheet = admit(asker, access, request);
    if (!sheet) return;
    if (!offers_solution(sheet->work.mark)) return asker.refuse(refusal::solution_withheld());
    run(asker, access, request, *sheet, [](JobContext& job, const puzzles::Attempt& attempt) {
        return Step{{.hint = find_hint(job, attempt, HintDepth::solution)}, [](PuzzleWork& work) {
                        work.mark.state = HomeworkState::shown;
                        work.refuted.clear();
                    }};
    });
}

std::variant<HomeworkAttempts::Sheet, Refusal> HomeworkAttempts::find(const Access& access, int id,
                                                                      int number) const {
    const Assignment* assignment = access.club.assignment(id);
    if (!assignment || number < 1 || number > std::ssize(assignment->puzzles))
        return refusal::no_such_homework();
    const auto puzzle = puzzles::from_text(assignment->puzzles[number - 1].text);
    if (!puzzle) return refusal::analysis_failed();
    const MemberId member = access.member()->id;
    const std::vector<PuzzleWork>& row = assignment->work_of(member);
    const PuzzleWork work = number <= std::ssize(row) ? row[number - 1] : PuzzleWork{};
    Sheet sheet{*assignment, member, number, work, attempt_with(*puzzle, work)};
    if (games_.has(sheet.attempt.position().board)) return refusal::position_in_play();
    return sheet;
}

std::optional<HomeworkAttempts::Sheet> HomeworkAttempts::admit(const Asker& asker,
                                                               const Access& access, int id,
                                                               int number) const {
    auto found = find(access, id, number);
    if (auto* sheet = std::get_if<Sheet>(&found)) return std::move(*sheet);
    asker.refuse(std::get<Refusal>(found));
    return std::nullopt;
}

std::optional<HomeworkAttempts::Sheet> HomeworkAttempts::admit(const Asker& asker,
                                                               const Access& access,
                                                               const HomeworkQuery& query) {
    auto sheet = admit(asker, access, query.assignment, query.number);
    if (!sheet || (sheet->work.mark.is_open() && std::ssize(sheet->work.played) == query.ply))
        return sheet;
    show(asker, access, *sheet, true);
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
        if (std::holds_alternative<Sheet>(find(access, request.assignment, index + 1)))
            return index + 1;
    }
    return after % count + 1;
}

void HomeworkAttempts::run(const Asker& asker, const Access& access, const HomeworkQuery& query,
                           const Sheet& sheet, Engine engine) {
    jobs_.run(asker, access.club, Role::member, Lane::puzzles,
              [this, query, member = sheet.member, attempt = sheet.attempt,
               engine = std::move(engine)](JobContext& job) {
                  return [this, query, member, step = engine(job, attempt)](const Asker& to,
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

void HomeworkAttempts::show(const Asker& asker, const Access& access, const Sheet& sheet,
                            bool stale) {
    if (sheet.work.mark.state != HomeworkState::shown) return send(asker, sheet, {.stale = stale});
    jobs_.run(asker, access.club, Role::member, Lane::puzzles,
              [this, id = sheet.assignment.id, number = sheet.number, attempt = sheet.attempt,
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

void HomeworkAttempts::save(const Asker& asker, const Club& club, Sheet& sheet) {
    sheet.work.mark.late = !sheet.work.mark.is_open() && is_overdue(sheet.assignment, asker.today);
    sheet.attempt = attempt_with(sheet.attempt.puzzle, sheet.work);
    WorkRow row{sheet.assignment.id, sheet.member, sheet.assignment.work_of(sheet.member)};
    row.puzzles.resize(std::max<std::size_t>(row.puzzles.size(), sheet.number));
    row.puzzles[sheet.number - 1] = sheet.work;
    clubs_.put(club, row);
}

void HomeworkAttempts::send(const Asker& asker, const Sheet& sheet, AttemptView view) {
    const LanguageScope scope(asker.language);
    const auto& [assignment, member, number, work, attempt] = sheet;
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
