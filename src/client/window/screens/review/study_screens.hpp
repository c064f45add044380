#pragma once

#include <functional>
#include <memory>

#include "gomoku/client/study.hpp"

#include "client/window/screens/screen.hpp"

namespace gomoku::client::window {

std::unique_ptr<Screen> study_screen(AppContext& context, Study study);

/// Sets a position up, from `start`. `done` must leave the screen. `opens_new_study` only changes
/// what the player is told.
std::unique_ptr<Screen> editor_screen(AppContext& context, const StudyPosition& start,
                                      bool opens_new_study,
                                      std::function<void(const StudyPosition&)> done);

}  // namespace gomoku::client::window
