#pragma once

// The window is laid out in logical units, which the canvas scales to pixels.

#include <algorithm>

#include <SFML/Graphics/Rect.hpp>

namespace gomoku::client::window {

using Vec = sf::Vector2f;
using Rect = sf::FloatRect;

inline Vec centre_of(Rect area) {
    return {area.left + area.width / 2, area.top + area.height / 2};
}

inline Rect around(Vec centre, float width, float height) {
    return {centre.x - width / 2, centre.y - height / 2, width, height};
}

inline Rect inset(Rect area, float across, float down) {
    return {area.left + across, area.top + down, area.width - 2 * across, area.height - 2 * down};
}

/// Each takes a strip off one side of `area`, and then a gap.
inline Rect cut_top(Rect& area, float height, float gap = 0) {
    const Rect strip{area.left, area.top, area.width, height};
    area.top += height + gap;
    area.height -= height + gap;
    return strip;
}

inline Rect cut_bottom(Rect& area, float height, float gap = 0) {
    const Rect strip{area.left, area.top + area.height - height, area.width, height};
    area.height -= height + gap;
    return strip;
}

inline Rect cut_left(Rect& area, float width, float gap = 0) {
    const Rect strip{area.left, area.top, width, area.height};
    area.left += width + gap;
    area.width -= width + gap;
    return strip;
}

inline Rect cut_right(Rect& area, float width, float gap = 0) {
    const Rect strip{area.left + area.width - width, area.top, width, area.height};
    area.width -= width + gap;
    return strip;
}

}  // namespace gomoku::client::window
