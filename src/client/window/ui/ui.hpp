#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "gomoku/core/clock.hpp"

#include "canvas.hpp"
#include "click_filter.hpp"
#include "client/window/platform/key.hpp"

namespace gomoku::client::window {

/// An area of the screen that handles input. Every handler is optional.
struct Control {
    /// The same from frame to frame.
    std::string id;
    Rect area;
    std::function<void(Vec)> click;
    /// Returns whether it used the key. A control that has this can take the focus.
    std::function<bool(const Key&)> key;
    std::function<void(int)> scroll;
    /// Identifies the part under the pointer, so that a change of hover causes a redraw.
    std::function<int(Vec)> part;
    /// Whether a click gives it the focus. False for buttons.
    bool click_focuses = false;
    /// Whether it takes both clicks of a double click. No other control ever gets the second.
    bool repeats = false;
};

/// An immediate-mode UI: a screen draws everything and registers its controls each frame. Input
/// goes to the last frame's controls, so nothing is drawn until something changes.
class Ui {
public:
    explicit Ui(Canvas& canvas) : canvas_(canvas) {}

    Canvas& canvas() { return canvas_; }
    Instant now() const { return now_; }

    void begin_frame(Instant now);
    void add(Control control) { controls_.push_back(std::move(control)); }
    /// Disables the controls registered so far, for a modal dialog.
    void clear_controls() { controls_.clear(); }
    /// Gives the focus to this control, unless the user has given it to another that is still
    /// there.
    void set_default_focus(std::string id) { default_focus_ = std::move(id); }
    void redraw_at(Instant when) { redraw_at_ = std::min(when, redraw_at_.value_or(when)); }
    void set_caret(Vec caret) { caret_ = caret; }
    /// Returns false if the frame drew a focus that has since moved, and must be drawn again.
    bool end_frame();
    void on_frame_shown(Instant now) { clicks_.on_frame_shown(now, target_at(pointer_).first); }

    /// Opens that button's question. It closes when a frame no longer draws it.
    void ask(std::string id) { asking_ = std::move(id); }
    bool is_asking(const std::string& id) const { return asking_ == id; }
    void close_question();
    /// Draws the open question, over all else, at the end of this frame.
    void draw_question_last(std::function<void()> draw) { draw_question_ = std::move(draw); }

    std::optional<Vec> pointer_within(Rect area) const;
    bool has_focus(const std::string& id) const { return focus_ == id; }
    bool is_keyboard_in_use() const { return keyboard_in_use_; }
    /// Focus rings show only while the keyboard is in use.
    bool shows_focus(const std::string& id) const { return has_focus(id) && keyboard_in_use_; }
    /// An empty id means the default.
    void focus(std::string id);
    /// Whether the last keys were a word, so that a Space or Enter now is part of a sentence.
    bool is_typing() const { return typing_; }

    std::optional<Instant> next_redraw() const { return redraw_at_; }
    std::optional<Vec> caret() const { return caret_; }

    /// Returns whether a redraw is needed.
    bool move_pointer(std::optional<Vec> pointer);
    void press(Vec pointer, Instant now);
    void release(Vec pointer);
    void scroll(Vec pointer, int steps);
    /// Returns whether a control used the key.
    bool key(const Key& key);
    /// Call on a change of screen, so that the old screen's handlers cannot run.
    void reset();

private:
    using Target = std::pair<std::string, int>;

    const Control* control_at(Vec position) const;
    const Control* focused_control() const;
    Target target_at(std::optional<Vec> position) const;
    bool route(const Key& key);
    void move_focus(bool backwards);

    Canvas& canvas_;
    Instant now_;
    std::vector<Control> controls_;
    std::optional<Vec> pointer_;
    std::optional<Target> pressed_;
    ClickFilter clicks_;
    std::string asking_;
    std::function<void()> draw_question_;
    bool typing_ = false;
    std::string focus_;
    std::string default_focus_;
    bool focus_is_chosen_ = false;
    bool keyboard_in_use_ = false;
    std::optional<Instant> redraw_at_;
    std::optional<Vec> caret_;
};

}  // namespace gomoku::client::window
