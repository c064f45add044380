#pragma once

#include <cmath>
#include <optional>
#include <string>
#include <utility>

#include "gomoku/core/clock.hpp"

#include "geometry.hpp"

namespace gomoku::client::window {

/// Recognises the second press of a double click.
class DoubleClick {
public:
    void on_click(std::string control, Vec at) { first_ = {std::move(control), at, std::nullopt}; }

    /// The time runs from when the click's effect is shown, however long that took to draw.
    void on_frame_shown(Instant now) {
        if (first_ && !first_->shown) first_->shown = now;
    }

    void on_pointer_moved(Vec to) {
        if (first_ && std::hypot(to.x - first_->at.x, to.y - first_->at.y) > reach) first_.reset();
    }

    /// If a press now would be the second, the control that got the first.
    std::optional<std::string> first_control(Instant now) const {
        if (!first_ || (first_->shown && now - *first_->shown > interval)) return std::nullopt;
        return first_->control;
    }

private:
    static constexpr Millis interval{400};
    static constexpr float reach = 6;

    struct Click {
        std::string control;
        Vec at;
        std::optional<Instant> shown;
    };

    std::optional<Click> first_;
};

}  // namespace gomoku::client::window
