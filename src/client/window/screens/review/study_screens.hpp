#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>

#include "gomoku/client/study.hpp"

#include "client/window/screens/app_context.hpp"

namespace gomoku::client::window {

/// Saving offers the name and the folder of `file`, if there is one.
std::unique_ptr<Screen> study_screen(AppContext& context, Study study,
                                     std::filesystem::path file = {},
                                     std::optional<Colour> own = {});

/// Sets a position up, from `start`. `done` must leave the screen. `opens_new_study` only changes
/// what the player is told.
std::unique_ptr<Screen> editor_screen(AppContext& context, const review::Position& start,
                                      bool opens_new_study,
                                      std::function<void(const review::Position&)> done);

}  // namespace gomoku::client::window
