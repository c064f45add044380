#pragma once

#include "client/window/ui/list_view.hpp"
#include "screen.hpp"

namespace gomoku::client::window {

/// Draws our unfinished games, each with a small board, and opens the one that is picked.
void draw_unfinished_games(Ui& ui, Rect area, AppContext& context, ListView& list);

}  // namespace gomoku::client::window
