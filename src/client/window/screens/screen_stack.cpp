#include "screen_stack.hpp"

#include <algorithm>
#include <ranges>

#include "screens.hpp"

namespace gomoku::client::window {

bool ScreenStack::apply_pending_change() {
    if (std::exchange(context_.quitting, false)) close();
    if (!is_top_changing()) return false;
    ui_.reset();
    if (context_.next_screen) screens_.back() = std::move(context_.next_screen);
    if (context_.pushed_screen) push(std::move(context_.pushed_screen));
    if (std::exchange(context_.going_back, false)) {
        screens_.pop_back();
        // It may have been a room, whose game has moved on since the list was made.
        context_.unfinished.refresh();
    }
    if (screens_.empty()) push(home_screen(context_));
    return true;
}

bool ScreenStack::update(Instant now) {
    bool changed = false;
    // The top screen goes first, so that it gets the notice.
    for (const auto& screen : std::views::reverse(screens_)) changed |= screen->update(now);
    return raise_requesting_screen() || changed;
}

bool ScreenStack::raise_requesting_screen() {
    const auto requester = std::ranges::find_if(screens_, &Screen::wants_foreground);
    if (requester == screens_.end() || *requester == screens_.back()) return false;
    ui_.reset();
    while (screens_.back() != *requester && !top().has_unsaved_work()) screens_.pop_back();
    std::rotate(requester, requester + 1, screens_.end());
    return true;
}

void ScreenStack::close() {
    while (screens_.size() > 1 && top().may_close()) {
        ui_.reset();
        screens_.pop_back();
    }
    closed_ = screens_.size() == 1 && top().may_close();
}

std::optional<Banner> ScreenStack::covered_banner() const {
    for (const auto& screen : screens_) {
        if (screen == screens_.back()) break;
        if (auto banner = screen->banner()) return banner;
    }
    return std::nullopt;
}

bool ScreenStack::shows_room(const Plan& plan) const {
    return std::ranges::any_of(screens_,
                               [&](const auto& screen) { return screen->shows_room(plan); });
}

}  // namespace gomoku::client::window
