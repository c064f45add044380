#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gomoku/client/plan.hpp"

#include "client/window/ui/widgets.hpp"

namespace gomoku::client::window {

/// What a covered screen has to ask, over the one on top.
struct Banner {
    std::string text;
    std::vector<Button> buttons;
};

class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    /// Polls the network and background work. Returns whether a redraw is needed.
    virtual bool update(Instant /*now*/) { return false; }
    virtual void draw(Ui& ui) = 0;
    /// Gets the keys that no control used.
    virtual void key(const Key& /*key*/) {}
    /// The prefix of the window's title.
    virtual std::string title() const { return {}; }
    /// Polled on every screen in the stack. Returning true moves this one to the top, and closes
    /// those above it, down to one with unsaved work.
    virtual bool wants_foreground() { return false; }
    virtual bool has_unsaved_work() const { return false; }
    /// Asked by a screen that holds this one, which must then draw nothing over it.
    virtual bool has_dialog() const { return false; }
    virtual std::optional<Banner> banner() { return std::nullopt; }
    /// Whether that room is this screen's own.
    virtual bool shows_room(const Plan& /*plan*/) const { return false; }
    /// Returns false to keep the window open, after asking about unsaved work or a game in play.
    virtual bool may_close() { return true; }
};

}  // namespace gomoku::client::window
