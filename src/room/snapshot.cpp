#include "gomoku/room/room_state.hpp"

#include "consistency.hpp"

namespace gomoku {
namespace {

/// The first release gave only its choices.
std::vector<OpeningDecision> decisions_in(const Snapshot& snapshot) {
    if (snapshot.decisions.empty()) return {snapshot.choices.begin(), snapshot.choices.end()};
    std::vector<OpeningDecision> decisions;
    decisions.reserve(snapshot.decisions.size());
    for (const PlayedDecision& played : snapshot.decisions) decisions.push_back(played.decision);
    return decisions;
}

/// Replays the game through the rules, so that a snapshot can only give a legal one.
void replay(RoomState& state, const Snapshot& snapshot) {
    require(snapshot.stones.size() == snapshot.moves.size(), "a move has no colour");
    begin_game(state, snapshot.order);
    const auto turn = [&] { return running_game(state).turn().value(); };
    const std::vector<OpeningDecision> decisions = decisions_in(snapshot);
    auto decision = decisions.begin();
    for (std::size_t ply = 0; ply < snapshot.moves.size(); ++ply) {
        // If the turn skipped a colour, that player had retired before this move.
        if (turn().stone != snapshot.stones[ply]) retire_checked(state, turn().seat);
        act_checked(state, snapshot.moves[ply]);
        while (decision != decisions.end() && !turn().stone) act_checked(state, *decision++);
    }
    require(decision == decisions.end(), "a decision that no step asked for");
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
    snapshot.decisions = game.decisions();
    snapshot.named_opening = game.named_opening();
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
    state.game_id = snapshot.game;
    state.last_game_id = snapshot.last_game;
    if (snapshot.status != Status::waiting) replay(state, snapshot);
    if (!snapshot.clocks.empty()) set_clocks(state, snapshot.clocks);
    if (snapshot.offer) set_offer(state, *snapshot.offer);
    if (snapshot.result) set_result(state, *snapshot.result);
    return state;
}

}  // namespace gomoku
