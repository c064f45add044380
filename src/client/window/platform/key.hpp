#pragma once

#include <cstdint>
#include <string>

namespace gomoku::client::window {

/// A key press, or a phrase from an input method.
struct Key {
    enum class Code : std::uint8_t {
        text,
        enter,
        escape,
        tab,
        backspace,
        erase,
        left,
        right,
        up,
        down,
        home,
        end,
        page_up,
        page_down,
        help,
    };

    Code code = Code::text;
    /// With `control`, the lower-case letter of the shortcut.
    std::string text;
    bool shift = false;
    bool control = false;

    bool is_shortcut(char letter) const { return control && text == std::string(1, letter); }
    bool is_text() const { return code == Code::text && !control; }
    bool activates() const { return code == Code::enter || (!control && text == " "); }
};

}  // namespace gomoku::client::window
