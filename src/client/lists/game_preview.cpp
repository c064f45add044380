#include "gomoku/client/game_preview.hpp"

#include "gomoku/client/wording.hpp"

namespace gomoku::client {

GamePreview preview_of(const GameSummary& game) {
    RoomSummary others;
    for (std::size_t index = 0; index < game.names.size(); ++index) {
        if (game.names[index] && index != game.seat.index)
            others.names.push_back(*game.names[index]);
    }
    return {game.settings, game.status, player_names(others), game.board, game.my_turn};
}

GamePreview preview_of(const RoomState& state, Seat seat) {
    GameSummary game{.seat = seat, .status = state.status(), .settings = state.settings};
    for (const auto& player : state.players)
        game.names.push_back(player ? std::optional(player->name) : std::nullopt);
    game.my_turn = state.turn() && state.turn()->seat == seat;
    game.board = board_string(state);
    return preview_of(game);
}

}  // namespace gomoku::client
