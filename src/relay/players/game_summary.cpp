#include "game_summary.hpp"

#include "gomoku/present/game_record.hpp"
#include "gomoku/records/write.hpp"
#include "gomoku/room/stored_room.hpp"

namespace gomoku {
namespace {

GameSummary summarise_game(const RoomState& state, Seat seat) {
    GameSummary summary{state.code, seat, state.status(), state.settings, {}, state.ply()};
    summary.settings.start_from.clear();
    summary.settings.position.reset();
    for (const auto& player : state.players) {
        summary.names.push_back(player ? std::optional(player->name) : std::nullopt);
    }
    summary.board = board_string(state);
    summary.club = state.policy.club;
    summary.tournament = state.policy.tournament;
    return summary;
}

GameOutcome outcome_for(const RoomState& state, Seat seat) {
    const Result& result = *state.result;
    // One who retired, or whose seat a computer took, has lost whatever came after.
    if (!state.game->is_active(seat) || state.player(seat)->kind == PlayerKind::computer) {
        return GameOutcome::lost;
    }
    if (result.winner) return result.winner == seat ? GameOutcome::won : GameOutcome::lost;
    return result.reason == EndReason::draw ? GameOutcome::drawn : GameOutcome::none;
}

std::string erase_name(std::string json, std::size_t seat, bool also_in_clubs) {
    try {
        RoomState state = load_stored_room(json);
        if (!also_in_clubs && state.policy.club != state.policy.tournament) return json;
        if (state.player(Seat{seat}) && !state.players[seat]->level)
            state.players[seat]->name.clear();
        return archived_game_json(state);
    } catch (const std::runtime_error&) {
        // What is damaged is left for the host to look at.
        return json;
    }
}

}  // namespace

RoomState finished_room(const GameRow& row) {
    if (row.json.empty()) throw std::runtime_error("a game has a wrong checksum");
    RoomState state = load_stored_room(row.json);
    if (!state.result) throw std::runtime_error("not a finished game");
    state.game_id = row.link;
    return state;
}

GameSummary summarise_unfinished(const RoomState& state, Seat seat,
                                 const std::vector<Millis>& clocks) {
    GameSummary summary = summarise_game(state, seat);
    summary.my_turn = state.awaits(seat) || (state.awaits_start() && state.creator == seat);
    if (const auto turn = state.turn()) {
        summary.my_turn = turn->seat == seat;
        if (state.settings.days) summary.left = clocks.at(turn->seat.index);
    }
    return summary;
}

GameSummary summarise_finished(const GameRow& row) {
    const RoomState state = finished_room(row);
    GameSummary summary = summarise_game(state, Seat{row.seat.value()});
    summary.game = row.link;
    summary.finished = row.finished;
    summary.outcome = outcome_for(state, summary.seat);
    summary.reason = state.result->reason;
    return summary;
}

answer::FetchedGame read_game(const GameRow& row, std::chrono::minutes utc_offset) {
    const RoomState state = finished_room(row);
    answer::FetchedGame game{row.link, row.finished, std::nullopt, snapshot_of(state)};
    game.state.sgf = write(record_of(state, row.finished + utc_offset), records::Format::sgf);
    game.state.open_seat = false;
    if (row.seat) {
        game.seat = Seat{*row.seat};
    } else {
        // A link to one game must not lead into its room, or to the room's other games.
        game.state.room.clear();
        game.state.last_game.clear();
    }
    return game;
}

std::string without_name(std::string json, std::size_t seat) {
    return erase_name(std::move(json), seat, true);
}

std::string without_own_name(std::string json, std::size_t seat) {
    return erase_name(std::move(json), seat, false);
}

}  // namespace gomoku
