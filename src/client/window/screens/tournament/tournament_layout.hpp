#pragma once

#include <algorithm>

#include "client/window/ui/layout.hpp"

namespace gomoku::client::window {

/// A tournament's screen: two tabs, and a panel beside them. Like the rest of the layout, it needs
/// no graphics.
struct TournamentLayout {
    explicit TournamentLayout(Rect window)
        : body(inset(window, 20, 20)),
          panel(cut_right(body, 290, 20)),
          tabs(cut_top(body, button_height, gap)),
          tools(cut_bottom(panel, button_height, gap)),
          actions(cut_bottom(panel, button_height, gap)) {
        tabs.width = 280;
    }

    Rect body;
    Rect panel;
    Rect tabs;
    Rect tools;
    Rect actions;
};

/// The largest boards that all fit, or else whole rows of the smallest that can be read.
struct WallLayout {
    /// A line for the board's number, and one for each player.
    static constexpr float line = 20;
    static constexpr float padding = 6;
    static constexpr float text_height = 3 * line + 2 * padding;

    WallLayout(Rect whole, int count) : area(whole) {
        constexpr float smallest = 124;
        constexpr float largest = 380;
        const auto side_for = [&](int across, int down) {
            return std::min((area.width + gap) / static_cast<float>(across) - gap - 2 * padding,
                            area.height / static_cast<float>(down) - gap - text_height);
        };
        for (int across = 1; across <= count; ++across) {
            const float fits = std::min(largest, side_for(across, (count + across - 1) / across));
            if (fits <= side) continue;
            side = fits;
            columns = across;
        }
        if (side >= smallest) return;
        const int down =
            std::max(1, static_cast<int>(area.height / (smallest + text_height + gap)));
        columns =
            std::max(1, static_cast<int>((area.width + gap) / (smallest + 2 * padding + gap)));
        side = side_for(columns, down);
    }

    /// A hair less than the pitch, so that rounding never costs a row.
    float row_height() const { return side + text_height + gap - 0.01F; }

    /// By its place among those in view.
    Rect card(int place) const {
        const int row = place / columns;
        const float width = side + 2 * padding;
        const float left =
            centre_of(area).x - (static_cast<float>(columns) * (width + gap) - gap) / 2;
        return {left + static_cast<float>(place % columns) * (width + gap),
                area.top + static_cast<float>(row) * row_height(), width, side + text_height};
    }

    Rect area;
    int columns = 1;
    float side = 0;
};

}  // namespace gomoku::client::window
