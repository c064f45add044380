#pragma once

#include <functional>

#include "gomoku/client/invitation.hpp"

#include "client/window/ui/ui.hpp"

namespace gomoku::client::window {

/// Covers the board with the link and its QR code.
void draw_invitation(Ui& ui, Rect board, const Invitation& invitation,
                     const std::function<void()>& close);

}  // namespace gomoku::client::window
