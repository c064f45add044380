#pragma once

#include <functional>
#include <optional>

#include "gomoku/client/session.hpp"

#include "board_input.hpp"
#include "board_view.hpp"

namespace gomoku::client::window {

/// The board of a room, played by pointer or keyboard.
class BoardControl {
public:
    BoardControl(BoardAssets& assets, const Session& session,
                 std::function<void(const Action&)> act)
        : assets_(assets), session_(session), act_(std::move(act)) {}

    void draw(Ui& ui, Rect area, const std::optional<Reply>& advice, bool numbered);
    void on_stone_played(Point point, Instant now);

private:
    void draw_ghost_stone(Ui& ui, const Grid& grid);
    void place(Point point);

    BoardAssets& assets_;
    const Session& session_;
    std::function<void(const Action&)> act_;
    Instant last_stone_at_;
    /// The move that was sent to the relay and is not yet confirmed.
    std::optional<Point> sent_;
    BoardInput input_{[this](Point point) { place(point); }, true};
};

}  // namespace gomoku::client::window
