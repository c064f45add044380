#pragma once

#include <functional>
#include <string>
#include <utility>

#include "gomoku/client/session.hpp"

#include "client/window/screens/tournament_board.hpp"
#include "client/window/ui/layout.hpp"
#include "client/window/ui/ui.hpp"
#include "invitation_dialog.hpp"

namespace gomoku::client::window {

/// What a room is, and the ways to tell others of it.
class RoomHeader {
public:
    RoomHeader(const Session& session, const TournamentBoard& tournament,
               InvitationDialog& invitation, std::function<void(std::string)> notify)
        : session_(session),
          tournament_(tournament),
          invitation_(invitation),
          notify_(std::move(notify)) {}

    /// For `RoomLayout`.
    int rows() const {
        return (session_.is_offline() ? 0 : 1) + (session_.hosted_at().empty() ? 0 : 1);
    }

    void draw(Ui& ui, const RoomLayout& layout);
    /// Draws nothing unless the game has a link.
    void draw_game_link(Ui& ui, Rect row);

private:
    void draw_copyable(Ui& ui, Rect row, const std::string& id, const std::string& what,
                       const std::string& value);

    const Session& session_;
    const TournamentBoard& tournament_;
    InvitationDialog& invitation_;
    std::function<void(std::string)> notify_;
};

}  // namespace gomoku::client::window
