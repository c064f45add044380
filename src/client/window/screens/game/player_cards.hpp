#pragma once

#include <functional>

#include "gomoku/client/session.hpp"

#include "client/window/board/stones.hpp"
#include "client/window/ui/ui.hpp"

namespace gomoku::client::window {

/// Cuts a card for each seat off the top of `area`: stone, name, score, clock, and whose turn it
/// is. While we are not in the room, the clocks stand still.
void draw_player_cards(Ui& ui, Rect& area, Stones& stones, const Session& session,
                       const std::function<void(const Action&)>& act);

}  // namespace gomoku::client::window
