#pragma once

#include "gomoku/present/qr_code.hpp"

#include "canvas.hpp"

namespace gomoku::client::window {

/// Centred, and no taller than `area`.
void draw_qr_code(Canvas& canvas, Rect area, const QrCode& code);

}  // namespace gomoku::client::window
