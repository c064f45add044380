#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "app_context.hpp"

namespace gomoku::client::window {

/// The open screens. Only the top one is drawn and takes input, but all are updated.
class ScreenStack {
public:
    /// `ui` is reset whenever the top screen changes.
    ScreenStack(AppContext& context, Ui& ui) : context_(context), ui_(ui) {}

    void push(std::unique_ptr<Screen> screen) { screens_.push_back(std::move(screen)); }
    Screen& top() const { return *screens_.back(); }

    /// Whether a screen has asked for a change through the context.
    bool has_pending_change() const { return context_.quitting || is_top_changing(); }
    /// These two return whether a redraw is needed.
    bool apply_pending_change();
    bool update(Instant now);

    /// Closes screens from the top down, until one has a question to ask first.
    void close();
    bool is_closed() const { return closed_; }

    std::optional<Banner> covered_banner() const;
    bool shows_room(const Plan& plan) const;

private:
    bool is_top_changing() const {
        return context_.next_screen || context_.pushed_screen || context_.going_back;
    }
    bool raise_requesting_screen();

    AppContext& context_;
    Ui& ui_;
    std::vector<std::unique_ptr<Screen>> screens_;
    bool closed_ = false;
};

}  // namespace gomoku::client::window
