#pragma once

#include <memory>
#include <vector>

#include "client/lists/my_homework.hpp"
#include "client/puzzles/puzzle_trainer.hpp"
#include "client/window/screens/app_context.hpp"

namespace gomoku::client::window {

/// Leads to the others, and to the study board.
std::unique_ptr<Screen> learn_screen(AppContext& context);
std::unique_ptr<Screen> puzzle_screen(AppContext& context,
                                      FirstPuzzle first = FirstPuzzle::resumed);
/// At the step where it was left.
std::unique_ptr<Screen> lesson_screen(AppContext& context);
/// The homework of our clubs on those relays.
std::unique_ptr<Screen> homework_list_screen(AppContext& context, std::vector<PlayerKey> players);
std::unique_ptr<Screen> homework_screen(AppContext& context, const OwnAssignment& assignment);

}  // namespace gomoku::client::window
