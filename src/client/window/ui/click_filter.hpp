#pragma once

#include <cmath>
#include <optional>
#include <string>
#include <utility>

#include "gomoku/core/clock.hpp"

#include "geometry.hpp"

namespace gomoku::client::window {

/// Drops the presses that were not meant for the control they land on: the second of a double
/// click, and one on a control that has just appeared under the pointer by itself.
/// Controls are named by their ids, and an empty id means none.
class ClickFilter {
public:
    /// What the next frame changes is the user's own doing.
    void on_input() { had_input_ = true; }

    void on_click(std::string control, Vec at) { first_ = {std::move(control), at, std::nullopt}; }

    void on_pointer_moved(Vec to, const std::string& hovered) {
        if (first_ && std::hypot(to.x - first_->at.x, to.y - first_->at.y) > reach) first_.reset();
        if (std::exchange(hovered_, hovered) != hovered) appeared_.reset();
    }

    /// Another screen's control is a new one, whatever its id.
    void on_screen_changed() { hovered_.clear(); }

    /// The times run from when a change is shown, however long that took to draw.
    void on_frame_shown(Instant now, const std::string& hovered) {
        if (first_ && !first_->shown) first_->shown = now;
        const bool by_itself = !std::exchange(had_input_, false);
        if (std::exchange(hovered_, hovered) != hovered && by_itself) appeared_ = now;
    }

    /// A control that `repeats` takes both clicks of a double click.
    bool accepts(const std::string& control, bool repeats, Instant now) const {
        if (appeared_ && now - *appeared_ <= interval) return false;
        if (!first_ || (first_->shown && now - *first_->shown > interval)) return true;
        return repeats && control == first_->control;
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
    std::string hovered_;
    std::optional<Instant> appeared_;
    bool had_input_ = false;
};

}  // namespace gomoku::client::window
