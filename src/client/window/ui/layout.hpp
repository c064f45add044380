#pragma once

// Screen layout. It needs no graphics, so tests can work out where to click.

#include <algorithm>

#include "geometry.hpp"

namespace gomoku::client::window {

inline const Vec default_window{1080, 720};
inline constexpr float button_height = 36;
inline constexpr float gap = 8;

/// Keeps the wanted scale, except that contents shrink rather than clip in a small window, and
/// grow in a very large one.
inline float fitting_scale(Vec pixels, float wanted) {
    const float largest = std::min(pixels.x / 860, pixels.y / 620);
    const float smallest = std::min(pixels.x / 1300, pixels.y / 880);
    return std::max(0.1F, std::clamp(wanted, smallest, largest));
}

/// A board with a panel beside it, centred.
struct BoardLayout {
    explicit BoardLayout(Rect window) {
        constexpr float margin = 20;
        constexpr float panel_width = 340;
        const Rect room = inset(window, margin, margin);
        const float side = std::min(room.height, room.width - panel_width - margin);
        const float height = std::min(room.height, std::max(side, 660.F));
        panel = around(centre_of(room), side + margin + panel_width, height);
        board = around(centre_of(cut_left(panel, side, margin)), side, side);
    }

    Rect board;
    Rect panel;
};

/// The middle of the window, for a screen that is a list.
inline Rect list_page(Rect window) {
    return around(centre_of(window), 760, std::min(window.height - 40, 660.F));
}

/// The game screen's panel, whose two rows of buttons stay put at the bottom.
struct PanelLayout {
    explicit PanelLayout(Rect panel)
        : body(panel),
          tools(cut_bottom(body, 32, gap)),
          actions(cut_bottom(body, button_height, gap)) {}

    Rect body;
    Rect tools;
    Rect actions;
};

/// The rest of it. Nothing here changes its place during a game, or when the game ends, except that
/// the status is taller while an opening rule has to be explained.
struct RoomLayout {
    static constexpr float header_row = 36;

    /// The header has a row for the room's code, and one for the host's address, where those apply.
    RoomLayout(Rect body, int header_rows, int seats, bool in_opening = false)
        : compact(body.height < 540),
          card_pitch(compact ? 46 : 56),
          tabs(body),
          header(cut_top(tabs,
                         header_row * static_cast<float>(header_rows) + (compact ? 27.F : 49.F))),
          cards(cut_top(tabs, card_pitch * static_cast<float>(seats))),
          status(cut_top(tabs, in_opening ? 180 : 138, gap)),
          answers(status.left + gap, status.top + status.height - gap - 34, status.width - 2 * gap,
                  34) {}

    bool compact;
    float card_pitch;
    Rect tabs;
    Rect header;
    Rect cards;
    Rect status;
    /// Inside `status`.
    Rect answers;
};

}  // namespace gomoku::client::window
