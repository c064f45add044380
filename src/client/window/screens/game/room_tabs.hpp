#pragma once

#include <functional>
#include <utility>

#include "gomoku/client/session.hpp"

#include "client/window/screens/screen.hpp"
#include "client/window/ui/scroller.hpp"
#include "client/window/ui/text_edit.hpp"

namespace gomoku::client::window {

/// Two tabs in one space: the move list and the chat.
class RoomTabs {
public:
    RoomTabs(AppContext& context, Session& session, std::function<void(const Action&)> act)
        : context_(context), session_(session), act_(std::move(act)) {}

    void draw(Ui& ui, Rect area);
    void on_chat() { unread_ += showing_chat_ ? 0 : 1; }
    void on_move() {
        if (!showing_chat_) show_latest();
    }

private:
    void draw_tabs(Ui& ui, Rect row);
    void draw_moves(Ui& ui, Rect area);
    void draw_chat(Ui& ui, Rect area);
    void draw_chat_input(Ui& ui, Rect row);
    void show_latest() { scroller_ = Scroller(true); }

    AppContext& context_;
    Session& session_;
    std::function<void(const Action&)> act_;
    bool showing_chat_ = false;
    int unread_ = 0;
    Scroller scroller_{true};
    TextEdit draft_{max_chat_length};
};

}  // namespace gomoku::client::window
