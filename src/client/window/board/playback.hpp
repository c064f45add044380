#pragma once

#include <algorithm>
#include <optional>

#include "gomoku/client/room_model.hpp"

namespace gomoku::client::window {

/// Which position of a room's game is shown. An earlier one stays as further moves arrive, so that
/// the board never becomes playable just before a click.
class Playback {
public:
    explicit Playback(const RoomModel& model) : model_(model) {}

    int plies() const { return model_.state() ? model_.state()->ply() : 0; }
    int ply() const { return std::min(earlier_.value_or(plies()), plies()); }
    bool is_live() const { return ply() == plies(); }

    void go_to(int ply) {
        earlier_ = ply < plies() ? std::optional(std::max(ply, 0)) : std::nullopt;
    }
    void step(int moves) { go_to(ply() + moves); }
    void go_live() { earlier_.reset(); }
    /// Call it whenever the room changes: a take-back or a new game may have removed the position.
    void sync() { go_to(ply()); }

private:
    const RoomModel& model_;
    std::optional<int> earlier_;
};

}  // namespace gomoku::client::window
