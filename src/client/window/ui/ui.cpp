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
    return focused_control() || std::exchange(focus_, default_focus_) == default_focus_;
}

std::optional<Vec> Ui::pointer_within(Rect area) const {
    return pointer_ && area.contains(*pointer_) ? pointer_ : std::nullopt;
}

bool Ui::move_pointer(std::optional<Vec> pointer) {
    return target_at(std::exchange(pointer_, pointer)) != target_at(pointer);
}

void Ui::press(Vec pointer) {
    keyboard_in_use_ = false;
    pointer_ = pointer;
    pressed_ = target_at(pointer);
    const Control* control = control_at(pointer);
    if (control && control->click_focuses) focus_ = control->id;
}

/// Releasing over another control, or another point of the board, cancels the click.
void Ui::release(Vec pointer) {
    const Control* control = control_at(pointer);
    const bool same = std::exchange(pressed_, {}) == target_at(pointer);
    if (same && control && control->click) control->click(pointer);
}

void Ui::scroll(Vec pointer, int steps) {
    // The wheel goes to the topmost control that scrolls, skipping rows and buttons above it.
    const auto control = std::find_if(
        controls_.rbegin(), controls_.rend(),
        [&](const Control& each) { return each.scroll && each.area.contains(pointer); });
    if (control != controls_.rend()) control->scroll(steps);
}

bool Ui::key(const Key& key) {
    const bool tab = key.code == Key::Code::tab;
    if (tab) move_focus(key.shift);
    const Control* control = focused_control();
    const bool used = tab || (control && control->key(key));
    keyboard_in_use_ = keyboard_in_use_ || used;
    return used;
}

void Ui::reset() {
    controls_.clear();
    focus_.clear();
    pressed_ = {};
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
    focus_ = next == ids.end() ? ids.front() : *next;
}

}  // namespace gomoku::client::window
