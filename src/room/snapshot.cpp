#include "gomoku/room/room_state.hpp"

#include "consistency.hpp"

namespace gomoku {
namespace {

/// Replays the game through the rules, so that a snapshot can only give a legal one.
void replay(RoomState& state, const Snapshot& snapshot) {
    require(snapshot.stones.size() == snapshot.moves.size(), "a move has no colour");
    begin_game(state, snapshot.order);
    auto choice = snapshot.choices.begin();
    const auto make_due_choice = [&] {
        const auto turn = state.turn();
        if (turn && !turn->stone && choice != snapshot.choices.end()) {
            choose_checked(state, *choice++);
        }
    };
    for (std::size_t ply = 0; ply < snapshot.moves.size(); ++ply) {
        // If the turn skipped a colour, that player had retired before this move.
        const Turn turn = running_game(state).turn().value();
        if (turn.stone != snapshot.stones[ply]) retire_checked(state, turn.seat);
        play_checked(state, snapshot.moves[ply]);
        make_due_choice();
    }
    for (const Seat seat : snapshot.retired) {
        if (state.game->is_active(seat)) retire_checked(state, seat);
    }
}

}  // namespace

Snapshot snapshot_of(const RoomState& state) {
    Snapshot snapshot{.room = state.code,
                      .seq = state.seq,
                      .status = state.status(),
                      .settings = state.settings,
                      .creator = state.creator,
                      .players = state.players,
                      .clocks = state.clocks,
                      .offer = state.offer,
                      .result = state.result,
                      .prompt = state.prompt(),
                      .policy = state.policy,
                      .game = state.game_id,
                      .last_game = state.last_game_id,
                      .open_seat = state.has_open_seat()};
    snapshot.colours.resize(state.players.size());
    if (!state.game) return snapshot;

    const Game& game = *state.game;
    snapshot.order = game.order();
    snapshot.choices = game.choices();
    snapshot.retired = game.retired();
    for (const Seat seat : game.order()) snapshot.colours[seat.index] = game.colour_of(seat);
    for (const PlayedMove& played : game.moves()) {
        snapshot.moves.push_back(played.move);
        snapshot.stones.push_back(played.colour);
    }
    return snapshot;
}

RoomState restore(const Snapshot& snapshot) {
    require(!check(snapshot.settings, snapshot.policy), "impossible settings");
    RoomState state(snapshot.room, snapshot.settings, snapshot.policy);
    require(snapshot.players.size() == state.players.size(), "the players do not fit the seats");
    state.seq = snapshot.seq;
    state.creator = snapshot.creator;
    state.players = snapshot.players;
    state.offer = snapshot.offer;
    state.game_id = snapshot.game;
    state.last_game_id = snapshot.last_game;
    if (snapshot.status != Status::waiting) replay(state, snapshot);
    if (!snapshot.clocks.empty()) set_clocks(state, snapshot.clocks);
    if (snapshot.result) set_result(state, *snapshot.result);
    return state;
}

}  // namespace gomoku
