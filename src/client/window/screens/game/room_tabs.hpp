#pragma once

#include <functional>
#include <string>
#include <utility>

#include "gomoku/client/session.hpp"

#include "client/window/board/playback.hpp"
#include "client/window/screens/app_context.hpp"
#include "client/window/ui/scroller.hpp"
#include "client/window/ui/text_edit.hpp"

namespace gomoku::client::window {

/// Two tabs in one space: the move list and the chat.
class RoomTabs {
public:
    RoomTabs(AppContext& context, Session& session, Playback& playback,
             std::function<void(const RoomAction&)> act)
        : context_(context), session_(session), playback_(playback), act_(std::move(act)) {}

    void draw(Ui& ui, Rect area);
    void on_chat() { unread_ += showing_chat_ ? 0 : 1; }
    bool shows_chat() const { return showing_chat_; }
    void show_moves() { showing_chat_ = false; }
    /// Opens the chat with this text added to the draft. Returns false if the room has no chat.
    bool type(const std::string& text);

private:
    void draw_tabs(Ui& ui, Rect row);
    void draw_moves(Ui& ui, Rect area);
    void draw_chat(Ui& ui, Rect area);
    void draw_chat_input(Ui& ui, Rect row);
    void show_chat();

    AppContext& context_;
    Session& session_;
    Playback& playback_;
    std::function<void(const RoomAction&)> act_;
    bool showing_chat_ = false;
    int unread_ = 0;
    bool wants_focus_ = false;
    /// The move that the list was last scrolled to, and how many decisions had been made.
    std::pair<int, std::size_t> revealed_;
    Scroller moves_;
    Scroller chat_{true};
    TextEdit draft_{max_chat_length};
};

}  // namespace gomoku::client::window
