#pragma once

#include <algorithm>
#include <cmath>
#include <optional>

#include "gomoku/core/point.hpp"

#include "client/window/ui/geometry.hpp"

namespace gomoku::client::window {

/// Maps board points to window positions. Lines fall on whole pixels, evenly spaced.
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
