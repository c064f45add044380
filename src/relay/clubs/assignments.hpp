#pragma once

#include <chrono>

// The queries and commands about a club's homework that need no engine, for someone who may make
// them.

#include "club_registry.hpp"
#include "tournament_export.hpp"

namespace gomoku {

bool is_overdue(const AssignmentHead& assignment, std::chrono::sys_days today);

answer::Homework homework_list(const Access& access, int page);
ClubReply homework_results(const Access& access, int id, int page);
/// As CSV, on the archive's thread for long reads.
void export_homework(Archive& archive, const Access& access, int id, ExportDone done);

Outcome change_homework(ClubRegistry& clubs, const Club& club, const command::SetHomework& set);
Outcome change_homework(ClubRegistry& clubs, const Club& club, const command::DropPuzzles& drop);
Outcome change_homework(ClubRegistry& clubs, const Club& club,
                        const command::DeleteHomework& erase);

}  // namespace gomoku
