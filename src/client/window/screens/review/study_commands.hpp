#pragma once

#include <string>
#include <vector>

#include "study_state.hpp"

namespace gomoku::client::window {

/// What can be done to a study just now, for its buttons, its menu and its shortcuts alike.
struct StudyCommands {
    /// `link` is empty unless the game is on a relay.
    StudyCommands(StudyState& state, const std::string& link);

    /// Those with a shortcut are among them.
    std::vector<MenuItem> all() const;

    /// In the order of `StudyTab`.
    std::vector<MenuItem> tabs;
    MenuItem review_line;
    MenuItem next_flaw;
    MenuItem show_line;
    MenuItem show_refutation;
    MenuItem add_line;
    /// By fours, and by threats.
    std::vector<MenuItem> wins;
    std::vector<MenuItem> defences;
    MenuItem play;
    MenuItem set_up;
    MenuItem delete_variation;
    MenuItem undo;
    MenuItem redo;
    MenuItem save;
    std::vector<MenuItem> menu;
};

}  // namespace gomoku::client::window
