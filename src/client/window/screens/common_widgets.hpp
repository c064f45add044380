#pragma once

#include <functional>
#include <string>

#include "gomoku/client/invitation.hpp"

#include "app_context.hpp"

namespace gomoku::client::window {

Button back_button(AppContext& context, ButtonStyle style = ButtonStyle::normal);

/// Stands in the middle of a page that has nothing to list. Given `retry`, it has a button for it.
void draw_page_message(Ui& ui, Rect page, const std::string& text, sf::Color colour,
                       const std::function<void()>& retry = {});

/// A QR code of that height, over its link.
void draw_qr_code_and_link(Canvas& canvas, Rect area, float height, const Invitation& invitation);

}  // namespace gomoku::client::window
