#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "gomoku/client/invitation.hpp"
#include "gomoku/client/session.hpp"

#include "client/window/ui/layout.hpp"
#include "client/window/ui/ui.hpp"

namespace gomoku::client::window {

/// What a room is, and the ways to tell others of it.
class RoomHeader {
public:
    RoomHeader(const Session& session, std::function<void(std::string)> notify)
        : session_(session), notify_(std::move(notify)) {}

    /// For `RoomLayout`.
    int rows() const {
        return (session_.is_offline() ? 0 : 1) + (session_.hosted_at().empty() ? 0 : 1);
    }

    void draw(Ui& ui, const RoomLayout& layout);
    /// Draws nothing unless the game has a link.
    void draw_game_link(Ui& ui, Rect row);
    /// Covers the board, if Invite has been pressed.
    void draw_invitation(Ui& ui, Rect board);
    void close_invitation() { invitation_.reset(); }

private:
    void draw_copyable(Ui& ui, Rect row, const std::string& id, const std::string& what,
                       const std::string& value);

    const Session& session_;
    std::function<void(std::string)> notify_;
    std::optional<Invitation> invitation_;
};

}  // namespace gomoku::client::window
