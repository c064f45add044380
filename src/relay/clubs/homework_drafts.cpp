#include "homework_drafts.hpp"

#include <algorithm>
#include <random>
#include <set>
#include <stdexcept>
#include <utility>

#include "gomoku/core/base64.hpp"
#include "gomoku/protocol/limits.hpp"
#include "gomoku/puzzles/collection.hpp"
#include "gomoku/room/room_state.hpp"

#include "relay/analysis/positions.hpp"
#include "relay/analysis/views.hpp"
#include "relay/secrets.hpp"

namespace gomoku {
namespace {

int space_in(const HomeworkDraft& draft) {
    return static_cast<int>(max_homework_puzzles - draft.puzzles.size());
}

PuzzlePreview preview_of(const AssignedPuzzle& assigned) {
    const std::optional<puzzles::Puzzle> puzzle = puzzles::from_text(assigned.text);
    if (!puzzle) throw std::runtime_error("a club's puzzle cannot be read");
    const auto& [board, rule, to_move] = puzzle->position;
    return {assigned.id,
            assigned.name,
            board.size(),
            rule,
            to_move,
            board_string(board),
            present::task_text(*puzzle),
            labelled(puzzle->theme),
            labelled(puzzle->difficulty())};
}

/// At random, those that the club has not had before the others. The easiest comes first.
std::vector<AssignedPuzzle> pick_shipped(const puzzles::Filter& filter, std::size_t count,
                                         const HomeworkDraft& draft,
                                         const std::set<std::string>& had) {
    std::vector<const puzzles::Puzzle*> pool = shipped_where(filter);
    std::ranges::shuffle(pool, std::mt19937_64(new_seed()));
    std::vector<const puzzles::Puzzle*> picked;
    for (const bool again : {false, true}) {
        for (auto next = pool.begin(); next != pool.end() && picked.size() < count; ++next) {
            const std::string id = (*next)->id();
            if (had.contains(id) == again && !draft.has(id)) picked.push_back(*next);
        }
    }
    std::ranges::sort(picked, {}, &puzzles::Puzzle::rating);
    std::vector<AssignedPuzzle> assigned;
    assigned.reserve(picked.size());
    for (const puzzles::Puzzle* each : picked) assigned.push_back({each->id(), to_text(*each)});
    return assigned;
}

}  // namespace

void HomeworkDrafts::serve(const Asker& asker, const Access& access,
                           const command::PreviewHomework& request) {
    const Assignment* assignment = access.club.assignment(request.assignment);
    if (!assignment && request.assignment != 0) return asker.refuse(refusal::no_such_homework());
    jobs_.run(asker, access.club, Role::organiser, Lane::puzzles,
              [all = assignment ? assignment->puzzles
                                : access.club.homework_draft().puzzles](JobContext&) {
                  answer::HomeworkPreview preview;
                  for (const AssignedPuzzle& each : all)
                      preview.puzzles.push_back(preview_of(each));
                  return [preview](const Asker& to, const Access&) { to.send(preview); };
              });
}

void HomeworkDrafts::serve(const Asker& asker, const Access& access,
                           const command::AddPuzzles& request) {
    const auto filter = filter_named(request.rule, request.theme, request.difficulty);
    if (!filter || request.count < 1) return asker.refuse(refusal::no_such_puzzle());
    if (request.count > static_cast<int>(max_homework_puzzles))
        return asker.refuse(refusal::homework_full());
    std::set<std::string> had;
    for (const auto& [id, assignment] : access.club.assignments()) {
        for (const AssignedPuzzle& each : assignment.puzzles) had.insert(each.id);
    }
    const auto add = [this, attempt = request.attempt.substr(0, max_id_length)](
                         const Asker& to, const Club& club,
                         const std::vector<AssignedPuzzle>& picked) {
        HomeworkDraft draft = club.homework_draft();
        if (!attempt.empty() && std::exchange(draft.attempt, attempt) == attempt)
            return to.send(answer::HomeworkAdded{.done = true});
        if (picked.empty()) return to.refuse(refusal::no_more_puzzles());
        if (std::ssize(picked) > space_in(draft)) return to.refuse(refusal::homework_full());
        answer::HomeworkAdded added{.done = true};
        for (const AssignedPuzzle& each : picked) {
            if (draft.has(each.id)) continue;
            draft.puzzles.push_back(each);
            ++added.added;
        }
        clubs_.put(club, draft);
        to.send(added);
    };
    jobs_.run(asker, access.club, Role::organiser, Lane::puzzles,
              [add, had, filter = *filter, count = request.count,
               draft = access.club.homework_draft()](JobContext&) {
                  return [add, picked = pick_shipped(filter, count, draft, had)](
                             const Asker& to, const Access& by) { add(to, by.club, picked); };
              });
}

void HomeworkDrafts::serve(const Asker& asker, const Access& access,
                           const command::AddPosition& request) {
    if (const Outcome refused = objection_to(asker, access.club, request))
        return asker.refuse(*refused);
    const auto asked = read_position({{}, request.size, request.rule, request.position});
    if (const auto* refused = std::get_if<Refusal>(&asked)) return asker.refuse(*refused);
    const review::Position& position = std::get<AskedPosition>(asked).now;
    if (fair_play_.games().has(position.board)) return asker.refuse(refusal::position_in_play());
    jobs_.run(
        asker, access.club, Role::organiser, Lane::positions,
        [this, position, goal = from_name<puzzles::Goal>(request.goal)](JobContext& job) {
            CheckedFile file{.problems = 1, .checked = {check_problem(job, position, {}, goal)}};
            file.checked.front().about.number = 1;
            return
                [this, file](const Asker& to, const Access& by) { add_checked(to, by.club, file); };
        });
}

void HomeworkDrafts::serve(const Asker& asker, const Access& access,
                           const command::AddFile& request) {
    Outcome refused = objection_to(asker, access.club, request);
    if (!refused) refused = receive(*asker.who, access.club, request);
    if (refused) {
        on_gone(*asker.who);
        return asker.refuse(*refused);
    }
    const auto received = static_cast<int>(uploads_.at(asker.who.get()).bytes.size());
    asker.send(answer::HomeworkAdded{.received = received});
    if (received < request.bytes) return;

    const int space = space_in(access.club.homework_draft());
    const ProblemChoice choice{request.rule, from_name<puzzles::Goal>(request.goal),
                               std::max(request.first, 1),
                               std::clamp(request.count.value_or(space), 1, space)};
    // The job's thread must not be the one that lets go of the connection.
    Asker listener = asker;
    listener.who.reset();
    const auto tell = [listener, who = std::weak_ptr(asker.who), received](int checked, int total) {
        Asker to = listener;
        to.who = who.lock();
        if (to.who)
            to.send(
                answer::HomeworkAdded{.received = received, .checked = checked, .total = total});
    };
    jobs_.run(
        asker, access.club, Role::organiser, Lane::background,
        [this, choice, tell,
         bytes = std::move(uploads_.extract(asker.who.get()).mapped().bytes)](JobContext& job) {
            const auto progress = [&](int checked, int total) {
                job.report([=] { tell(checked, total); });
            };
            return [this, file = check_problem_file(job, bytes, choice, progress)](
                       const Asker& to, const Access& by) { add_checked(to, by.club, file); };
        });
}

Outcome HomeworkDrafts::objection_to(const Asker& asker, const Club& club,
                                     const HomeworkImport& request) const {
    if (!request.goal.empty() && !from_name<puzzles::Goal>(request.goal))
        return refusal::no_such_puzzle();
    if (space_in(club.homework_draft()) <= 0) return refusal::homework_full();
    return fair_play_.objection_to_engine(*asker.who, asker.player);
}

Outcome HomeworkDrafts::receive(const Participant& who, const Club& club,
                                const command::AddFile& part) {
    if (part.bytes > static_cast<int>(max_homework_file_bytes))
        return refusal::homework_file_too_large();
    const std::string& code = club.head().code;
    if (part.offset == 0) {
        std::erase_if(uploads_, [&](const auto& each) { return each.second.club == code; });
        uploads_[&who] = {code};
    }
    const auto found = uploads_.find(&who);
    if (found == uploads_.end() || found->second.club != code ||
        std::ssize(found->second.bytes) != part.offset)
        return refusal::upload_interrupted();
    found->second.bytes += base64_decoded(part.data);
    if (std::ssize(found->second.bytes) > part.bytes) return refusal::upload_interrupted();
    return std::nullopt;
}

void HomeworkDrafts::add_checked(const Asker& asker, const Club& club, CheckedFile file) {
    // A game may have begun while the solver worked.
    const Outcome refused =
        file.refused ? file.refused : fair_play_.objection_to_engine(*asker.who, asker.player);
    if (refused) return asker.refuse(*refused);
    const auto total = static_cast<int>(file.checked.size());
    answer::HomeworkAdded answer{.checked = total,
                                 .total = total,
                                 .done = true,
                                 .problems = file.problems,
                                 .warnings = std::move(file.warnings)};
    HomeworkDraft draft = club.homework_draft();
    for (CheckedProblem& each : file.checked) {
        const auto reject = [&](const Refusal& why) {
            answer.rejected.push_back(
                {each.about.number, each.about.name, why.code, tr(why.message)});
        };
        if (std::ranges::any_of(
                each.examined, [&](const Board& board) { return fair_play_.games().has(board); })) {
            reject(refusal::position_in_play());
        } else if (!each.puzzle) {
            answer.rejected.push_back(each.about);
        } else if (draft.has(each.puzzle->id())) {
            reject(refusal::duplicate_puzzle());
        } else if (space_in(draft) <= 0) {
            reject(refusal::homework_full());
        } else {
            draft.puzzles.push_back({each.puzzle->id(), to_text(*each.puzzle), each.about.name});
            ++answer.added;
        }
    }
    if (answer.added > 0) clubs_.put(club, draft);
    asker.send(std::move(answer));
}

}  // namespace gomoku
