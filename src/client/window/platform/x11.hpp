#pragma once

// What SFML 2 lacks on X11: input methods, exposure, the desktop's scale, and a descriptor to
// sleep on. This is the only file that knows of X.

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include <SFML/System/Vector2.hpp>
#include <SFML/Window/WindowHandle.hpp>

#include "key.hpp"

namespace gomoku::client::window {

bool can_open_display();

/// By GDK_SCALE or Xft.dpi; 1 if neither is set.
float desktop_scale();

/// A second connection to the display, which takes over the window's keyboard.
class X11Input {
public:
    struct Batch {
        /// One for each press. It is empty for a modifier, or if an input method took it.
        std::vector<std::optional<Key>> keys;
        bool exposed = false;
        /// Some X event arrived, so SFML is about to have events too.
        bool had_events = false;
    };

    /// Calls `create_window` with input methods hidden, so that SFML does not feed them as well.
    explicit X11Input(const std::function<sf::WindowHandle()>& create_window);
    X11Input(const X11Input&) = delete;
    X11Input& operator=(const X11Input&) = delete;
    ~X11Input();

    int descriptor() const;
    Batch take();

    /// Where an input method should show its candidates, in pixels. Unset turns it off.
    void set_caret(std::optional<sf::Vector2i> caret);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace gomoku::client::window
