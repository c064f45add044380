#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "gomoku/core/clock.hpp"

#include "canvas.hpp"
#include "client/window/platform/key.hpp"

namespace gomoku::client::window {

/// Something on the screen that answers input. Every handler is optional.
struct Control {
    /// The same from frame to frame.
    std::string id;
    Rect area;
    std::function<void(Vec)> click;
    /// Returns whether it used the key. A control that has this can take the focus.
    std::function<bool(const Key&)> key;
    std::function<void(int)> scroll;
    /// Tells apart the parts of a control that look different under the pointer.
    std::function<int(Vec)> part;
    /// Buttons leave the focus where it was.
    bool click_focuses = false;
};

/// Screens draw themselves whole, and name their controls as they go. Input is then routed to the
/// controls of the last frame, so nothing is drawn until something changes.
class Ui {
public:
    explicit Ui(Canvas& canvas) : canvas_(canvas) {}

    Canvas& canvas() { return canvas_; }
    Instant now() const { return now_; }

    void begin_frame(Instant now);
    void add(Control control) { controls_.push_back(std::move(control)); }
    /// For what covers them: the controls named so far answer nothing.
    void clear_controls() { controls_.clear(); }
    /// Gives the focus to this control whenever no other has it.
    void set_default_focus(std::string id) { default_focus_ = std::move(id); }
    void redraw_at(Instant when) { redraw_at_ = std::min(when, redraw_at_.value_or(when)); }
    void set_caret(Vec caret) { caret_ = caret; }
    /// Returns false if the frame drew a focus that has since moved, and must be drawn again.
    bool end_frame();

    std::optional<Vec> pointer_within(Rect area) const;
    bool has_focus(const std::string& id) const { return focus_ == id; }
    /// Focus rings are for those who use the keyboard.
    bool shows_focus(const std::string& id) const { return has_focus(id) && keyboard_in_use_; }
    void focus(std::string id) { focus_ = std::move(id); }

    std::optional<Instant> next_redraw() const { return redraw_at_; }
    std::optional<Vec> caret() const { return caret_; }

    /// Returns whether the picture changes.
    bool move_pointer(std::optional<Vec> pointer);
    void press(Vec pointer);
    void release(Vec pointer);
    void scroll(Vec pointer, int steps);
    /// Returns whether a control used the key.
    bool key(const Key& key);
    /// For a change of screen, after which the old handlers must not run.
    void reset();

private:
    using Target = std::pair<std::string, int>;

    const Control* control_at(Vec position) const;
    const Control* focused_control() const;
    Target target_at(std::optional<Vec> position) const;
    void move_focus(bool backwards);

    Canvas& canvas_;
    Instant now_;
    std::vector<Control> controls_;
    std::optional<Vec> pointer_;
    Target pressed_;
    std::string focus_;
    std::string default_focus_;
    bool keyboard_in_use_ = false;
    std::optional<Instant> redraw_at_;
    std::optional<Vec> caret_;
};

}  // namespace gomoku::client::window
