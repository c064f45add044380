#pragma once

#include <string>

#include "gomoku/client/study.hpp"

#include "board_view.hpp"

namespace gomoku::client::window {

/// The bytes of a PNG file: the position in view with numbered stones, over the players' names.
/// Throws `std::runtime_error`.
std::string picture_of(const Study& study, BoardAssets& assets, Fonts& fonts);

}  // namespace gomoku::client::window
