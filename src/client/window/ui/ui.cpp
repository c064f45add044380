#include "ui.hpp"

#include <algorithm>
#include <utility>

namespace gomoku::client::window {

void Ui::begin_frame(Instant now) {
    now_ = now;
    controls_.clear();
    default_focus_.clear();
    redraw_at_.reset();
    caret_.reset();
}

bool Ui::end_frame() {
    if (const auto draw = std::exchange(draw_question_, nullptr)) {
        draw();
    } else {
        asking_.clear();
    }
    focus_is_chosen_ = focus_is_chosen_ && focused_control();
    return focus_is_chosen_ || std::exchange(focus_, default_focus_) == default_focus_;
}

void Ui::focus(std::string id) {
    focus_ = std::move(id);
    focus_is_chosen_ = true;
}

void Ui::close_question() {
    if (asking_.empty()) return;
    focus(keyboard_in_use_ ? asking_ : "");
    asking_.clear();
}

std::optional<Vec> Ui::pointer_within(Rect area) const {
    return pointer_ && area.contains(*pointer_) ? pointer_ : std::nullopt;
}

bool Ui::move_pointer(std::optional<Vec> pointer) {
    if (pointer) clicks_.on_pointer_moved(*pointer, target_at(pointer).first);
    return target_at(std::exchange(pointer_, pointer)) != target_at(pointer);
}

void Ui::press(Vec pointer, Instant now) {
    keyboard_in_use_ = typing_ = false;
    move_pointer(pointer);
    const Control* control = control_at(pointer);
    if (!control || !clicks_.accepts(control->id, control->repeats, now)) return;
    pressed_ = target_at(pointer);
    if (control->click_focuses) focus(control->id);
}

/// Releasing over another control, or another point of the board, cancels the click.
void Ui::release(Vec pointer) {
    const Control* control = control_at(pointer);
    if (std::exchange(pressed_, std::nullopt) != target_at(pointer)) return;
    if (!control || !control->click) return;
    clicks_.on_input();
    clicks_.on_click(control->id, pointer);
    control->click(pointer);
}

void Ui::scroll(Vec pointer, int steps) {
    clicks_.on_input();
    // The wheel goes to the topmost control that scrolls, skipping rows and buttons above it.
    const auto control = std::find_if(
        controls_.rbegin(), controls_.rend(),
        [&](const Control& each) { return each.scroll && each.area.contains(pointer); });
    if (control != controls_.rend()) control->scroll(steps);
}

bool Ui::key(const Key& key) {
    clicks_.on_input();
    const bool used = route(key);
    keyboard_in_use_ = keyboard_in_use_ || used;
    typing_ = key.is_text() && (typing_ || !key.activates());
    return used;
}

bool Ui::route(const Key& key) {
    if (key.code == Key::Code::tab) {
        move_focus(key.shift);
        return true;
    }
    if (const Control* control = focused_control(); control && control->key(key)) return true;
    if (asking_.empty()) return false;
    // An open question keeps all but shortcuts from the screen behind it.
    if (key.control || key.code == Key::Code::escape) close_question();
    return !key.control;
}

void Ui::reset() {
    controls_.clear();
    focus_.clear();
    asking_.clear();
    pressed_.reset();
    clicks_.on_screen_changed();
}

const Control* Ui::control_at(Vec position) const {
    const Control* topmost = nullptr;
    for (const Control& control : controls_) {
        if (control.area.contains(position)) topmost = &control;
    }
    return topmost;
}

const Control* Ui::focused_control() const {
    const auto found = std::ranges::find(controls_, focus_, &Control::id);
    return found != controls_.end() && found->key ? &*found : nullptr;
}

Ui::Target Ui::target_at(std::optional<Vec> position) const {
    const Control* control = position ? control_at(*position) : nullptr;
    if (!control) return {};
    return {control->id, control->part ? control->part(*position) : 0};
}

void Ui::move_focus(bool backwards) {
    std::vector<std::string> ids;
    for (const Control& control : controls_) {
        if (control.key) ids.push_back(control.id);
    }
    if (ids.empty()) return;
    if (backwards) std::ranges::reverse(ids);
    auto next = std::ranges::find(ids, focus_);
    if (next != ids.end()) ++next;
    focus(next == ids.end() ? ids.front() : *next);
}

}  // namespace gomoku::client::window
