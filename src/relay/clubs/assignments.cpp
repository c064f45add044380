#include "assignments.hpp"

#include <algorithm>
#include <utility>

#include "gomoku/protocol/limits.hpp"

#include "paging.hpp"
#include "relay/dates.hpp"

namespace gomoku {
namespace {

// With the longest names and marks, each of these keeps a message within its limit.
constexpr std::size_t assignments_a_page = 50;
constexpr std::size_t results_a_page = 16;

AssignmentSummary assignment_summary(const Access& access, const Assignment& assignment) {
    AssignmentSummary view{assignment.id, assignment.title, assignment.due,
                           in_seconds(assignment.created),
                           static_cast<int>(assignment.puzzles.size())};
    if (const Member* member = access.member()) {
        view.solved = assignment.solved_by(member->id);
        view.left = assignment.left_for(member->id);
    }
    if (!access.organises()) return view;
    for (const auto& [member, work] : assignment.work) {
        if (assignment.left_for(member) == 0) ++view.finished;
    }
    return view;
}

void clear_late_marks(ClubRegistry& clubs, const Club& club, const Assignment& assignment) {
    const auto is_late = [](const PuzzleWork& each) { return each.mark.late; };
    for (const auto& [member, work] : assignment.work) {
        if (std::ranges::none_of(work, is_late)) continue;
        WorkRow row{assignment.id, member, work};
        for (PuzzleWork& each : row.puzzles) each.mark.late = false;
        clubs.put(club, row);
    }
}

}  // namespace

bool is_overdue(const AssignmentHead& assignment, std::chrono::sys_days today) {
    return !assignment.due.empty() && assignment.due < iso_date(today);
}

answer::Homework homework_list(const Access& access, int page) {
    const Club& club = access.club;
    answer::Homework view{{}, club.head().code};
    for (const auto& [id, each] :
         page_of(club.assignments() | std::views::reverse, page, assignments_a_page, view))
        view.assignments.push_back(assignment_summary(access, each));
    if (access.organises()) view.draft = static_cast<int>(club.homework_draft().puzzles.size());
    return view;
}

ClubReply homework_results(const Access& access, int id, int page) {
    const Assignment* assignment = access.club.assignment(id);
    if (!assignment) return refusal::no_such_homework();
    answer::HomeworkResults view{{}, access.club.head().code, {id}};
    for (const auto& [number, member] : page_of(access.club.members(), page, results_a_page, view))
        view.rows.push_back({number, member.name, assignment->marks_of(number)});
    // Later pages leave out what any member's move changes, or each move would send them all.
    if (view.page > 0) return view;
    view.summary = assignment_summary(access, *assignment);
    view.totals = assignment->totals();
    return view;
}

Outcome change_homework(ClubRegistry& clubs, const Club& club, const command::SetHomework& set) {
    if (set.assignment != 0) {
        const Assignment* assignment = club.assignment(set.assignment);
        if (!assignment) return refusal::no_such_homework();
        AssignmentHead head = static_cast<const AssignmentHead&>(*assignment);
        head.title = set.title;
        const bool has_moved = std::exchange(head.due, set.due) != set.due;
        const auto today = std::chrono::floor<std::chrono::days>(in_seconds(clubs.calendar_ms()));
        if (has_moved && !is_overdue(head, today)) clear_late_marks(clubs, club, *assignment);
        clubs.put(club, head);
        return std::nullopt;
    }
    const auto is_this = [&](const auto& each) { return each.second.attempt == set.attempt; };
    if (!set.attempt.empty() && std::ranges::any_of(club.assignments(), is_this))
        return std::nullopt;
    HomeworkDraft draft = club.homework_draft();
    if (draft.puzzles.empty()) return refusal::no_homework_puzzles();
    if (club.assignments().size() >= max_assignments) return refusal::too_much_homework();
    clubs.put(club, AssignmentHead{++draft.last_assignment, set.title, set.due, clubs.calendar_ms(),
                                   std::exchange(draft.puzzles, {}), set.attempt});
    clubs.put(club, draft);
    return std::nullopt;
}

Outcome change_homework(ClubRegistry& clubs, const Club& club, const command::DropPuzzles& drop) {
    HomeworkDraft draft = club.homework_draft();
    const auto is_dropped = [&](const AssignedPuzzle& each) {
        return std::ranges::count(drop.puzzles, each.id) > 0;
    };
    if (std::erase_if(draft.puzzles, is_dropped) > 0) clubs.put(club, draft);
    return std::nullopt;
}

Outcome change_homework(ClubRegistry& clubs, const Club& club,
                        const command::DeleteHomework& erase) {
    if (club.assignment(erase.assignment)) clubs.erase(club, AssignmentHead{erase.assignment});
    return std::nullopt;
}

}  // namespace gomoku
