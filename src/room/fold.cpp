#include <limits>

#include "gomoku/room/room_state.hpp"

#include "consistency.hpp"

namespace gomoku {
namespace {

Player& player_in(RoomState& state, Seat seat) {
    require(state.player(seat) != nullptr, "nobody has that seat");
    return *state.players[seat.index];
}

void set_presence(RoomState& state, Seat seat, Presence presence, bool clock_waits = false) {
    Player& player = player_in(state, seat);
    player.presence = presence;
    player.clock_waits = clock_waits;
}

void add_one(int& score) {
    require(score < std::numeric_limits<int>::max(), "an impossible score");
    ++score;
}

/// Forgets the last game, and the players who left it.
void clear_game(RoomState& state) {
    if (state.result && !state.game_id.empty()) state.last_game_id = state.game_id;
    state.game_id.clear();
    state.game.reset();
    state.result.reset();
    state.offer.reset();
    state.clocks.clear();
    for (auto& player : state.players) {
        if (player && player->presence == Presence::left) player.reset();
        if (player) player->free_undo = true;
    }
}

void pass_on_creator(RoomState& state, Seat gone) {
    const std::vector<Seat> others = state.non_computer_seats();
    if (state.creator == gone && !others.empty()) state.creator = others.front();
}

void fold(RoomState& state, const event::Joined& joined) {
    const bool empty =
        !state.game && joined.seat.index < state.players.size() && !state.player(joined.seat);
    require(empty || state.free_seat() == joined.seat, "that seat is not free");
    clear_game(state);
    for (auto& player : state.players) {
        if (player) player->wins = player->draws = 0;
    }
    if (state.non_computer_seats().empty()) state.creator = joined.seat;
    state.players[joined.seat.index] = Player{
        .name = joined.name, .kind = joined.kind, .level = joined.level, .has_key = joined.has_key};
}

void fold(RoomState& state, const event::Left& left) {
    set_presence(state, left.seat, Presence::left);
    if (left.forgotten) player_in(state, left.seat).name.clear();
    if (!state.game || left.cause == Departure::removed) clear_game(state);
    pass_on_creator(state, left.seat);
}

void fold(RoomState& state, const event::Disconnected& dropped) {
    set_presence(state, dropped.seat, Presence::disconnected, dropped.clock_waits);
}

void fold(RoomState& state, const event::Reconnected& back) {
    // Whoever returns to a room that all had left has it to themselves.
    if (state.non_computer_seats().empty()) state.creator = back.seat;
    set_presence(state, back.seat, Presence::connected);
    if (back.has_key) player_in(state, back.seat).has_key = true;
    if (!back.name.empty()) player_in(state, back.seat).name = back.name;
}

void fold(RoomState& state, const event::Overdue& overdue) {
    set_presence(state, overdue.seat, Presence::overdue);
}

void fold(RoomState& state, const event::TakenOver& taken) {
    player_in(state, taken.seat) = {std::string(computer_name), PlayerKind::computer, taken.level};
    pass_on_creator(state, taken.seat);
}

void fold(RoomState& state, const event::Started& started) {
    clear_game(state);
    begin_game(state, started.order);
    state.game_id = started.game;
}

void fold(RoomState& state, const event::Moved& moved) {
    const Turn turn = running_game(state).turn().value();
    require(turn.seat == moved.seat && turn.stone == moved.colour, "a move out of turn");
    act_checked(state, moved.move);
}

void fold(RoomState& state, const event::Chosen& chosen) {
    require(running_game(state).turn()->seat == chosen.seat, "a decision out of turn");
    act_checked(state, chosen.decision());
}

void fold(RoomState& state, const event::Undone& undone) {
    Game& game = running_game(state);
    require(game.ply_before_last_move(undone.seat) == undone.moves.size(), "a wrong take-back");
    game.take_back_to(undone.moves.size());
    if (undone.free) player_in(state, undone.seat).free_undo = false;
    state.offer.reset();
}

void fold(RoomState& state, const event::Retired& retired) {
    retire_checked(state, retired.seat);
}

void fold(RoomState& state, const event::Offered& offered) {
    set_offer(state, {offered.kind, offered.seat, {offered.seat}});
    if (!offered.level) return;
    state.settings.level = *offered.level;
    require(!check(state.settings), "no such level");
    for (auto& player : state.players) {
        if (!player) continue;
        player->wins = player->draws = 0;
        if (player->kind == PlayerKind::computer) player->level = offered.level;
    }
}

void fold(RoomState& state, const event::Accepted& accepted) {
    require(state.offer.has_value(), "no offer to accept");
    state.offer->agreed.push_back(accepted.seat);
}

void fold(RoomState& state, const event::Declined&) {
    state.offer.reset();
}

void fold(RoomState& state, const event::Lapsed&) {
    state.offer.reset();
}

void fold(RoomState& state, const event::ChatSet& set) {
    state.settings.chat = set.on;
}

void fold(RoomState& state, const event::Over& over) {
    set_result(state, over.result);
    state.game_id = over.game;
    state.offer.reset();
    if (over.result.winner) add_one(player_in(state, *over.result.winner).wins);
    if (over.result.reason != EndReason::draw) return;
    for (const Seat seat : state.seats_playing()) add_one(player_in(state, seat).draws);
}

}  // namespace

void apply(RoomState& state, const NumberedEvent& numbered) {
    require(numbered.seq > state.seq && numbered.seq - 1 == state.seq, "an event is missing");
    std::visit([&](const auto& event) { fold(state, event); }, numbered.event);
    if (!numbered.clocks.empty()) set_clocks(state, numbered.clocks);
    state.seq = numbered.seq;
}

}  // namespace gomoku
