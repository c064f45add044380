#include "gomoku/room/room_state.hpp"

#include <algorithm>
#include <utility>

#include "gomoku/core/symmetry.hpp"

namespace gomoku {

RoomState::RoomState(std::string room_code, const Settings& chosen, RoomPolicy allowed)
    : code(std::move(room_code)),
      settings(chosen),
      policy(std::move(allowed)),
      players(chosen.seats) {
    settings.size = chosen.rules().size;
}

Status RoomState::status() const {
    if (!game) return Status::waiting;
    return result ? Status::over : Status::playing;
}

int RoomState::ply() const {
    return game ? static_cast<int>(game->moves().size()) : 0;
}

std::optional<Turn> RoomState::turn() const {
    return status() == Status::playing ? game->turn() : std::nullopt;
}

Prompt RoomState::prompt() const {
    auto current = turn();
    if (!current) return {};
    const StepKind step = current->step();
    Ask ask{current->stone, std::move(current->options), game->forbidden_points(),
            !game->check(std::nullopt), std::move(current->opening)};
    // On the wire, `stone` means that `move` is the answer.
    if (step == StepKind::selection) ask.stone.reset();
    if (step == StepKind::proposals) ask.twins = Twins(game->board()).groups();
    return {current->seat, std::move(ask)};
}

const Player* RoomState::player(Seat seat) const {
    return seat.index < players.size() && players[seat.index] ? &*players[seat.index] : nullptr;
}

std::vector<Seat> RoomState::seats_held() const {
    std::vector<Seat> seats;
    for (std::size_t i = 0; i < players.size(); ++i) {
        if (players[i] && players[i]->presence != Presence::left) seats.push_back({i});
    }
    return seats;
}

std::vector<Seat> RoomState::non_computer_seats() const {
    std::vector<Seat> seats = seats_held();
    std::erase_if(seats, [&](Seat seat) { return player(seat)->kind == PlayerKind::computer; });
    return seats;
}

std::vector<Seat> RoomState::seats_overdue() const {
    std::vector<Seat> seats = seats_playing();
    std::erase_if(seats, [&](Seat seat) { return player(seat)->presence != Presence::overdue; });
    return seats;
}

std::vector<Seat> RoomState::seats_playing() const {
    if (!game) return {};
    std::vector<Seat> seats = game->order();
    std::erase_if(seats, [&](Seat seat) { return !game->is_active(seat); });
    return seats;
}

std::vector<Seat> RoomState::voters(OfferKind kind) const {
    return kind == OfferKind::rematch ? seats_held() : seats_playing();
}

std::optional<Seat> RoomState::free_seat() const {
    // A classic client cannot clear its board for another game.
    if (status() == Status::playing || (game && has_classic_player())) return std::nullopt;
    for (std::size_t i = 0; i < players.size(); ++i) {
        // A seat that was empty when play began stays closed, or a newcomer would reset the score.
        const bool free = game ? players[i] && players[i]->presence == Presence::left : !players[i];
        if (free && !policy.is_reserved(Seat{i})) return Seat{i};
    }
    return std::nullopt;
}

bool RoomState::awaits(Seat seat) const {
    return !game && policy.is_reserved(seat) && !player(seat);
}

std::optional<Seat> RoomState::yielding_seat() const {
    if (status() == Status::playing || has_classic_player()) return std::nullopt;
    // Until its first game, a room belongs to its creator, however long they are away.
    const bool is_new = !game && last_game_id.empty();
    for (const Seat seat : seats_held()) {
        if (player(seat)->presence == Presence::overdue && !policy.is_reserved(seat) &&
            !(is_new && seat == creator)) {
            return seat;
        }
    }
    return std::nullopt;
}

std::optional<Seat> RoomState::absent_player() const {
    if (settings.days) return std::nullopt;
    for (const Seat seat : seats_held()) {
        if (player(seat)->presence != Presence::connected) return seat;
    }
    return std::nullopt;
}

bool RoomState::awaits_start() const {
    return !game && is_full() && !last_game_id.empty() && player(creator) &&
           player(creator)->has_key && policy.creator_powers;
}

bool RoomState::has_score() const {
    return std::ranges::any_of(players, [](const auto& seated) {
        return seated && (seated->wins != 0 || seated->draws != 0);
    });
}

bool RoomState::faces_computers_only(Seat seat) const {
    return game && std::ranges::all_of(game->order(), [&](Seat other) {
               return other == seat || player(other)->kind == PlayerKind::computer;
           });
}

bool RoomState::has_classic_player() const {
    return std::ranges::any_of(
        players, [](const auto& seated) { return seated && seated->kind == PlayerKind::classic; });
}

std::optional<Seat> RoomState::running_clock() const {
    const auto current = clocks.empty() ? std::nullopt : turn();
    if (!current || player(current->seat)->clock_waits) return std::nullopt;
    return current->seat;
}

std::vector<Millis> RoomState::clocks_after(Millis spent) const {
    std::vector<Millis> now = clocks;
    if (const auto seat = running_clock()) now[seat->index] = run_down(now[seat->index], spent);
    return now;
}

std::string board_string(const Board& board) {
    std::string text;
    for (Point point; point.y < board.size(); ++point.y) {
        for (point.x = 0; point.x < board.size(); ++point.x) {
            const auto colour = board.at(point);
            text += colour ? name_of(*colour).front() : '.';
        }
    }
    return text;
}

std::string board_string(const RoomState& state) {
    return board_string(state.game ? state.game->board() : Board(state.settings.rules().size));
}

}  // namespace gomoku
