#pragma once

#include <functional>
#include <optional>

#include "gomoku/client/proposal_draft.hpp"
#include "gomoku/client/session.hpp"

#include "board_input.hpp"
#include "board_view.hpp"
#include "playback.hpp"

namespace gomoku::client::window {

/// The board of a room, played by pointer or keyboard.
class BoardControl {
public:
    /// While the draft is open, points go to `mark`. See `BoardInput` for `take_words`.
    BoardControl(BoardAssets& assets, const Session& session, Playback& playback,
                 const ProposalDraft& draft, std::function<void(const RoomAction&)> act,
                 std::function<void(Point)> mark,
                 std::function<bool(const std::string&)> take_words)
        : assets_(assets),
          session_(session),
          playback_(playback),
          draft_(draft),
          act_(std::move(act)),
          mark_(std::move(mark)),
          input_([this](Point point) { place(point); }, std::move(take_words)) {}

    void draw(Ui& ui, Rect area, const std::optional<GameAction>& advice, bool numbered);
    void on_stone_played(Point point, Instant now);

private:
    BoardScene scene(Ui& ui) const;
    BoardInput::Keys keys() const;
    void draw_ghost_stone(Ui& ui, const Grid& grid);
    void place(Point point);

    BoardAssets& assets_;
    const Session& session_;
    Playback& playback_;
    const ProposalDraft& draft_;
    std::function<void(const RoomAction&)> act_;
    std::function<void(Point)> mark_;
    Instant last_stone_at_;
    /// The move that was sent to the relay and is not yet confirmed.
    std::optional<Point> sent_;
    BoardInput input_;
};

}  // namespace gomoku::client::window
