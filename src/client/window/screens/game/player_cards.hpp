#pragma once

#include <functional>

#include "gomoku/client/session.hpp"

#include "client/window/board/stones.hpp"
#include "client/window/ui/layout.hpp"
#include "client/window/ui/ui.hpp"

namespace gomoku::client::window {

/// Draws a card for each seat: stone, name, score, clock, and whose turn it
/// is. While we are not in the room, the clocks stand still.
void draw_player_cards(Ui& ui, const RoomLayout& layout, Stones& stones, const Session& session,
                       const std::function<void(const RoomAction&)>& act);

}  // namespace gomoku::client::window
