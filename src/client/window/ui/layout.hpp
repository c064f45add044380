#pragma once

// Where things stand. No graphics are needed, so tests can work out where to click.

#include <algorithm>
#include <cmath>
#include <optional>

#include "gomoku/core/point.hpp"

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
struct Stage {
    explicit Stage(Rect window) {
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
struct GamePanel {
    explicit GamePanel(Rect panel)
        : body(panel),
          tools(cut_bottom(body, 32, gap)),
          actions(cut_bottom(body, button_height, gap)) {}

    Rect body;
    Rect tools;
    Rect actions;
};

/// The lines of a board. They fall on whole pixels, evenly spaced.
class Grid {
public:
    Grid(Rect area, int size, float scale) : area_(area), size_(size) {
        const auto spaces = static_cast<float>(size - 1);
        // The margin holds half a stone, and the coordinates beyond it.
        constexpr float labels = 22;
        step_ = std::max(1.F, std::floor((area.width - 2 * labels) / (spaces + 1) * scale)) / scale;
        const Vec corner = centre_of(area) - Vec(step_, step_) * (spaces / 2);
        const auto pixel_centre = [&](float at) { return (std::floor(at * scale) + 0.5F) / scale; };
        origin_ = {pixel_centre(corner.x), pixel_centre(corner.y)};
    }

    Rect area() const { return area_; }
    int size() const { return size_; }
    float step() const { return step_; }

    Vec at(Point point) const {
        return origin_ + Vec(static_cast<float>(point.x), static_cast<float>(point.y)) * step_;
    }

    std::optional<Point> point_at(Vec position) const {
        const Vec steps = (position - origin_) / step_;
        const Point point{static_cast<int>(std::lround(steps.x)),
                          static_cast<int>(std::lround(steps.y))};
        if (point.x < 0 || point.y < 0 || point.x >= size_ || point.y >= size_) return std::nullopt;
        return point;
    }

private:
    Rect area_;
    int size_;
    float step_ = 0;
    Vec origin_;
};

}  // namespace gomoku::client::window
