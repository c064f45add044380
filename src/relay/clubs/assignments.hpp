#pragma once

// The queries and commands about a club's homework that need no engine, for someone who may make
// them.

#include <chrono>

#include "club_registry.hpp"

namespace gomoku {

bool is_overdue(const AssignmentHead& assignment, std::chrono::sys_days today);

answer::Homework homework_list(const Access& access, int page);
ClubReply homework_results(const Access& access, int id, int page);

Outcome change_homework(ClubRegistry& clubs, const Club& club, const command::SetHomework& set);
Outcome change_homework(ClubRegistry& clubs, const Club& club, const command::DropPuzzles& drop);
Outcome change_homework(ClubRegistry& clubs, const Club& club,
                        const command::DeleteHomework& erase);

}  // namespace gomoku
