#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "ui.hpp"

namespace gomoku::client::window {

inline const TextStyle heading_style{24, theme::text, true};
inline const TextStyle dialog_title_style{18, theme::text, true};
inline const TextStyle note_style{13, theme::muted};
inline const TextStyle empty_style{13, theme::placeholder, false, Align::centre};
inline const TextStyle warning_style{14, theme::warning};

enum class ButtonStyle : std::uint8_t {
    normal,
    primary,
    danger,
    quiet,
    selected,
    alert,
    /// It looks disabled, but can be pressed to learn why.
    unavailable,
};

struct Button {
    std::string id;
    std::string label;
    std::function<void()> press;
    ButtonStyle style = ButtonStyle::normal;
    bool enabled = true;
    /// If not empty, it is asked beside the button, and only the answer calls `press`.
    std::string question;
    /// That answer's label, if it is not the button's.
    std::string answer;
    /// Whether a double click presses it twice.
    bool repeats = false;
};

inline Button repeating(Button button) {
    button.repeats = true;
    return button;
}

/// `on` must outlive the frame.
inline Button toggle(std::string id, std::string label, bool& on) {
    return {std::move(id), std::move(label), [&on] { on = !on; },
            on ? ButtonStyle::selected : ButtonStyle::quiet};
}

void button(Ui& ui, Rect area, const Button& spec);
/// Draws buttons side by side, with widths that follow their labels. Labels that are too wide are
/// drawn smaller.
void button_row(Ui& ui, Rect area, const std::vector<Button>& buttons, float spacing = 8);
/// Cuts a button that just fits its label off the right of `row`.
void button_at_right(Ui& ui, Rect& row, const Button& spec);

/// A row of mutually exclusive buttons.
void choice(Ui& ui, Rect area, const std::string& id, const std::vector<std::string>& labels,
            std::size_t chosen, const std::function<void(std::size_t)>& choose);

/// Buttons that go through a game's moves. They call `step` with a number of moves.
std::vector<Button> step_buttons(int ply, int plies, const std::function<void(int)>& step);

/// A value between a minus and a plus, which call `step` with -1 or 1.
void stepper(Ui& ui, Rect area, const std::string& id, const std::string& value,
             const std::function<void(int)>& step);

/// Dims `area`, where a click now calls `close`, and returns the inside of a card in its middle.
Rect draw_modal(Ui& ui, Rect area, float width, float height, const std::function<void()>& close);

/// A modal over the whole window: a title, a paragraph and a row of buttons.
void message_dialog(Ui& ui, Vec size, const std::string& title, const std::string& text,
                    const std::vector<Button>& buttons, const std::function<void()>& close);

/// For a countdown that shows whole seconds.
void redraw_at_next_second(Ui& ui, Millis remaining);

/// Cuts a small caption off the top of `area`.
void caption(Ui& ui, Rect& area, const std::string& text);

}  // namespace gomoku::client::window
