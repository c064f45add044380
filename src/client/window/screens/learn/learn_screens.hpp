#pragma once

#include <memory>

#include "client/puzzles/puzzle_trainer.hpp"
#include "client/window/screens/screen.hpp"

namespace gomoku::client::window {

/// Leads to the other two, and to the study board.
std::unique_ptr<Screen> learn_screen(AppContext& context);
std::unique_ptr<Screen> puzzle_screen(AppContext& context,
                                      FirstPuzzle first = FirstPuzzle::resumed);
/// At the step where it was left.
std::unique_ptr<Screen> lesson_screen(AppContext& context);

}  // namespace gomoku::client::window
