#pragma once

// Which buttons a room shows now, for any front end that has buttons.

#include <string>
#include <vector>

#include "gomoku/client/room_model.hpp"

namespace gomoku::client {

struct RoomButton {
    std::string id;
    std::string label;
    Action action;
    bool enabled = true;
    bool primary = false;
    /// If not empty, to be confirmed before the action is sent.
    std::string question;
};

/// For what the room is asking of us: a claim, an offer's answer, or a choice. Both need a state.
std::vector<RoomButton> answer_buttons(const RoomModel& model);
/// For what we may start.
std::vector<RoomButton> action_buttons(const RoomModel& model);

}  // namespace gomoku::client
