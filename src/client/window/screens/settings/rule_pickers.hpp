#pragma once

#include <functional>

#include "client/window/ui/ui.hpp"
#include "settings_edit.hpp"

namespace gomoku::client::window {

void rule_choice(Ui& ui, Rect area, Rule rule, const std::function<void(Rule)>& choose);

void size_stepper(Ui& ui, Rect area, int size, const std::function<void(int)>& choose);

/// For a computer's level, which must outlive the frame.
void level_stepper(Ui& ui, Rect area, int& level);

/// A row of the presets, with the one lit that the settings match. It needs two lines of height.
void preset_choice(Ui& ui, Rect row, const Settings& settings,
                   const std::function<void(const Preset&)>& choose);

/// A dialog over the whole window: the openings that suit the rule, each with its meaning.
/// Closing it chooses the present one.
void opening_dialog(Ui& ui, const Settings& settings, const std::function<void(Opening)>& choose);

}  // namespace gomoku::client::window
