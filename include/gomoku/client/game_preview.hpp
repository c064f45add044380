#pragma once

#include <string>

#include "gomoku/protocol/response.hpp"
#include "gomoku/room/room_state.hpp"

namespace gomoku::client {

/// What a list shows of a game, from one seat.
struct GamePreview {
    Settings settings;
    Status status = Status::playing;
    /// Empty if there are none yet.
    std::string opponents;
    /// As in `GameSummary`; empty if unknown.
    std::string board;
    bool my_turn = false;
};

GamePreview preview_of(const GameSummary& game);
GamePreview preview_of(const RoomState& state, Seat seat);

}  // namespace gomoku::client
