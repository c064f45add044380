#include "gomoku/client/wording.hpp"
#include "gomoku/core/overloaded.hpp"
#include "gomoku/i18n/translate.hpp"
#include "gomoku/present/game_record.hpp"

#include "is_you.hpp"

namespace gomoku::client {
namespace {

using OptionalText = std::optional<std::string>;

std::string with_colour(const RoomState& state, Seat seat) {
    const auto colour = state.game->colour_of(seat);
    const std::string name = player_name(state, seat);
    return colour ? tr("{} ({})", name, label(*colour)) : name;
}

/// Once a colour has been taken, the stones no longer show who holds which.
std::string colour_text(const RoomState& state, Seat seat) {
    if (!state.game) return {};
    const Game& game = *state.game;
    if (const auto colour = game.colour_of(seat)) return label(*colour);
    const bool taken = !game.choices().empty() && game.choices().back() != Option::place_two;
    if (!taken) return {};
    const std::string held = label(recorded_colour(game, seat));
    return state.result ? held : tr("{} for now", held);
}

std::string absent_text(const RoomState& state, Seat seat) {
    return tr("Waiting for {} to come back…", player_name(state, seat));
}

std::string full_room_text(const RoomModel& model) {
    const RoomState& state = *model.state();
    if (const auto absent = state.absent_player()) return absent_text(state, *absent);
    if (!state.policy.creator_powers) return tr("The game is about to start.");
    if (!model.owns(state.creator))
        return tr("Waiting for {} to start the game…", player_name(state, state.creator));
    const Seat other{state.creator.index == 0 ? 1U : 0U};
    return tr("{} is here. Start a new game?", player_name(state, other));
}

OptionalText return_text(const RoomModel& model, const event::Reconnected& back) {
    if (model.owns(back.seat)) return std::nullopt;
    // Opening a finished game's review reconnects, though nobody has been away.
    if (back.name.empty() && model.state()->result) return std::nullopt;
    if (back.name.empty()) return tr("{} is back.", player_name(*model.state(), back.seat));
    if (back.was.empty()) return tr("{} joined.", back.name);
    return tr("{} is now called {}.", back.was, back.name);
}

std::string waiting_text(const RoomModel& model) {
    const RoomState& state = *model.state();
    const std::string first = model.reserved_for(Seat{0});
    const std::string second = model.reserved_for(Seat{1});
    if (!first.empty() && !second.empty()) return tr("Waiting for {} and {}…", first, second);
    if (!first.empty() || !second.empty()) return tr("Waiting for {}…", first + second);
    const std::size_t missing = state.players.size() - state.seats_held().size();
    if (state.players.size() == 2) return tr("Waiting for an opponent…");
    return missing == 1 ? tr("Waiting for a third player…") : tr("Waiting for two more players…");
}

std::string turn_text(const RoomModel& model, const Turn& turn) {
    const RoomState& state = *model.state();
    const bool yours = is_you(model, turn.seat);
    const std::string name = player_name(state, turn.seat);
    switch (turn.step()) {
        case StepKind::choice:
            return yours ? tr("Your turn: choose your colour") : tr("{} to choose", name);
        case StepKind::number:
            return yours ? tr("Your turn: declare a number") : tr("{} to declare a number", name);
        case StepKind::proposals:
            return yours ? tr("Your turn: propose fifth moves")
                         : tr("{} to propose fifth moves", name);
        case StepKind::selection:
            return yours ? tr("Your turn: keep one fifth move")
                         : tr("{} to keep one fifth move", name);
        case StepKind::stone: break;
    }
    const std::string colour = label(*turn.stone);
    if (state.game->in_opening()) {
        return yours ? tr("Your turn: place opening stone {} ({})", state.ply() + 1, colour)
                     : tr("{} to place opening stone {} ({})", name, state.ply() + 1, colour);
    }
    return yours ? tr("Your turn ({})", colour) : tr("{} to move", with_colour(state, turn.seat));
}

std::string knocked_out_text(const RoomModel& model, Seat seat, EndReason reason) {
    const bool you = is_you(model, seat);
    const std::string name = player_name(*model.state(), seat);
    if (reason == EndReason::time) {
        return you ? tr("You ran out of time.") : tr("{} ran out of time.", name);
    }
    if (reason == EndReason::abandoned) {
        return you ? tr("You did not come back in time.") : tr("{} did not come back.", name);
    }
    return you ? tr("You resigned.") : tr("{} resigned.", name);
}

std::string no_winner_text(const Game& game, EndReason reason) {
    if (reason == EndReason::first_stone_undone) {
        return tr("No result: the classic client cannot take back the first stone.");
    }
    if (reason == EndReason::other) return tr("The game is over.");
    if (reason == EndReason::abandoned) return tr("No result: the game was abandoned.");
    if (reason != EndReason::draw)
        return tr("No result: the classic client's board went out of step.");
    if (game.board().full()) return tr("Draw: the board is full.");
    return game.finished() ? tr("Draw: both players passed.") : tr("Draw by agreement.");
}

std::string result_text(const RoomModel& model, const Result& result) {
    const RoomState& state = *model.state();
    // An organiser who enters a result stops the game so.
    if (!result.winner && result.reason == EndReason::abandoned && !state.policy.tournament.empty())
        return tr("Stopped. The tournament has the result.");
    if (!result.winner) return no_winner_text(*state.game, result.reason);
    const bool you = is_you(model, *result.winner);
    const std::string winner = with_colour(state, *result.winner);
    if (result.reason == EndReason::five) {
        return you ? tr("You win with five in a row!") : tr("{} wins with five in a row.", winner);
    }
    const std::string wins = you ? tr("You win!") : tr("{} wins.", winner);
    if (result.reason == EndReason::other) return wins;
    const std::vector<Seat> playing = state.seats_playing();
    const Seat loser = playing.front() == *result.winner ? playing.back() : playing.front();
    return tr("{} {}", knocked_out_text(model, loser, result.reason), wins);
}

std::string proposal_text(OfferKind kind, const std::string& name) {
    switch (kind) {
        case OfferKind::draw: return tr("{} offers a draw.", name);
        case OfferKind::undo: return tr("{} asks to take a move back.", name);
        case OfferKind::rematch: break;
    }
    return tr("{} offers a rematch.", name);
}

std::string departure_text(const RoomModel& model, const event::Left& left) {
    const RoomState& state = *model.state();
    if (left.cause == Departure::removed) {
        return is_you(model, state.creator)
                   ? tr("You removed a player.")
                   : tr("{} removed a player.", player_name(state, state.creator));
    }
    // Before a game the seat is emptied at once, so the name is gone.
    if (!state.player(left.seat)) return tr("A player left.");
    return tr("{} left.", player_name(state, left.seat));
}

std::string time_to_return_text(const std::string& name, std::chrono::seconds left) {
    return left.count() == 1
               ? tr("{} is disconnected, and has 1 second to come back.", name)
               : tr("{} is disconnected, and has {} seconds to come back.", name, left.count());
}

OptionalText disconnection_text(const RoomModel& model, const event::Disconnected& dropped) {
    const RoomState& state = *model.state();
    const bool nothing_follows = state.result && !state.policy.rematches;
    if (model.owns(dropped.seat) || state.settings.days || nothing_follows) return std::nullopt;
    return time_to_return_text(player_name(state, dropped.seat),
                               std::chrono::floor<std::chrono::seconds>(dropped.grace));
}

std::string refusal_text(const RoomModel& model, const event::Declined& declined) {
    const bool you = is_you(model, declined.seat);
    const std::string name = player_name(*model.state(), declined.seat);
    if (!declined.withdrawn) return you ? tr("You declined.") : tr("{} declined.", name);
    return you ? tr("You called the offer off.") : tr("{} called the offer off.", name);
}

}  // namespace

std::string player_details(const RoomModel& model, Seat seat) {
    const RoomState& state = *model.state();
    return dotted({colour_text(state, seat), is_you(model, seat) ? tr("you") : "",
                   state.player(seat)->kind == PlayerKind::bot ? tr("bot") : "",
                   state.has_score() && state.policy.rematches
                       ? tr("score {}", score_text(*state.player(seat)))
                       : "",
                   absence(state, seat)});
}

std::string saved_game_label(const Plan& plan) {
    if (!plan.needs_own_relay()) return dotted({plan.room, to_string(plan.address)});
    const bool machines = plan.machine || plan.settings.computers > 0;
    return dotted({plan.intent == Intent::host ? plan.room
                   : machines                  ? tr("Computer")
                                               : "",
                   summary(plan.settings)});
}

std::string status_text(const RoomModel& model) {
    const RoomState& state = *model.state();
    if (state.result) return result_text(model, *state.result);
    if (!state.game) return state.is_full() ? full_room_text(model) : waiting_text(model);
    const auto turn = state.turn();
    return turn ? turn_text(model, *turn) : tr("The game is over.");
}

std::string result_headline(const RoomModel& model) {
    const RoomState& state = *model.state();
    const Result& result = state.result.value();
    if (!result.winner) return result.reason == EndReason::draw ? tr("Drawn") : tr("No result");
    if (model.own_seats().size() == 1)
        return model.owns(*result.winner) ? tr("Victory") : tr("Defeat");
    const auto colour = state.game->colour_of(*result.winner);
    return tr("{} wins", colour ? label(*colour) : player_name(state, *result.winner));
}

std::optional<std::string> grace_text(const RoomModel& model, Instant now) {
    for (const Seat seat : model.state()->seats_playing()) {
        const auto left = model.grace_left(seat, now);
        if (!left) continue;
        return time_to_return_text(player_name(*model.state(), seat),
                                   std::chrono::ceil<std::chrono::seconds>(*left));
    }
    return std::nullopt;
}

std::string offer_text(const RoomModel& model) {
    const OpenOffer& offer = model.state()->offer.value();
    const auto absent = model.state()->absent_player();
    if (absent && offer.kind == OfferKind::rematch &&
        offer.agreed.size() == model.state()->voters(offer.kind).size())
        return absent_text(*model.state(), *absent);
    if (!is_you(model, offer.from)) {
        return proposal_text(offer.kind, player_name(*model.state(), offer.from));
    }
    switch (offer.kind) {
        case OfferKind::draw: return tr("You offered a draw.");
        case OfferKind::undo: return tr("You asked to take a move back.");
        case OfferKind::rematch: break;
    }
    return tr("You offered a rematch.");
}

std::optional<std::string> news_text(const RoomModel& model, const Event& event) {
    const auto name = [&](Seat seat) { return player_name(*model.state(), seat); };
    return std::visit(
        Overloaded{
            [&](const event::Joined& joined) -> OptionalText {
                if (model.owns(joined.seat)) return std::nullopt;
                return tr("{} joined.", name(joined.seat));
            },
            [&](const event::Left& left) -> OptionalText { return departure_text(model, left); },
            [&](const event::Disconnected& dropped) -> OptionalText {
                return disconnection_text(model, dropped);
            },
            [&](const event::Reconnected& back) { return return_text(model, back); },
            [&](const event::Overdue& overdue) -> OptionalText {
                if (model.state()->status() != Status::playing) return std::nullopt;
                return tr("{} did not come back.", name(overdue.seat));
            },
            [](const event::TakenOver&) -> OptionalText {
                return tr("A computer has taken the empty seat.");
            },
            [&](const event::Moved& moved) -> OptionalText {
                if (moved.move) return std::nullopt;
                return is_you(model, moved.seat) ? tr("You passed.")
                                                 : tr("{} passed.", name(moved.seat));
            },
            [&](const event::Chosen& chosen) -> OptionalText {
                return decision_text(model, chosen.seat, chosen.decision());
            },
            [&](const event::Undone& undone) -> OptionalText {
                return is_you(model, undone.seat) ? tr("You took a move back.")
                                                  : tr("{} took a move back.", name(undone.seat));
            },
            [&](const event::Retired& retired) -> OptionalText {
                return tr("{} {}", knocked_out_text(model, retired.seat, retired.reason),
                          tr("The other two play on."));
            },
            [&](const event::Declined& declined) -> OptionalText {
                return refusal_text(model, declined);
            },
            [](const event::Lapsed&) -> OptionalText { return tr("The offer has lapsed."); },
            [](const event::ChatSet& set) -> OptionalText {
                return set.on ? tr("Chat is on.") : tr("Chat is off in this room.");
            },
            [](const auto&) { return OptionalText(); },
        },
        event);
}

}  // namespace gomoku::client
