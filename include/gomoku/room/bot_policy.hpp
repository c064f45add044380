#pragma once

// What the relay's computers and the bots have in common.

#include <optional>

#include "gomoku/room/room_state.hpp"

namespace gomoku {

/// A program's answer to the open offer, if one is wanted of it. It grants take-backs and
/// rematches, and a draw if the other player has also agreed or the board is half full.
std::optional<Action> answer_to_offer(const RoomState& state, Seat seat);

bool is_on_turn(const RoomState& state, Seat seat);

/// `command_for`, under the first release's rules.
Action action_for(const Reply& reply, const Game& game);

}  // namespace gomoku
