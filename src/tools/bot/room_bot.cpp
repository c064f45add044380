#include "room_bot.hpp"

#include <algorithm>
#include <stdexcept>

namespace gomoku::client {
namespace {

constexpr Millis wait_for_persons_rematch{30'000};
/// A bot that plays a match asks at once.
constexpr Millis wait_for_bots_rematch{2000};

bool has_lost_a_player(const RoomState& state) {
    return std::ranges::any_of(state.game->order(), [&](Seat seat) {
        const Presence presence = state.player(seat)->presence;
        return presence == Presence::left || presence == Presence::overdue;
    });
}

}  // namespace

void check_room(const BotOptions& options, const std::string& code, const Settings& settings) {
    if (const auto flag = contradicted_flag(options, settings)) {
        throw std::runtime_error(
            fmt::format("Room {} exists with another --{}: it is {}. Drop that flag, or choose "
                        "another --room.",
                        code, *flag, summary(settings)));
    }
}

RoomBot::RoomBot(Network& network, const BotOptions& options, Tally& tally)
    : options_(options), tally_(tally), session_(network, options.plan) {}

bool RoomBot::poll(Instant now) {
    session_.poll(now, [&](const Message& message) { on_message(message); });
    if (std::exchange(was_reconnecting_, session_.reconnecting()) != session_.reconnecting() &&
        was_reconnecting_)
        GameLog::print("The connection was lost. Reconnecting…");
    const RoomState* state = session_.model().state();
    if (session_.problem()) return false;
    // An engine that has failed has resigned, and says why once the relay has answered that.
    if (!state || session_.busy()) return true;
    if (options_.games) return continue_match(*state);
    if (!state->result) last_in_play_ = now;
    return !state->result || (session_.inside() && awaits_rematch(*state, now));
}

void RoomBot::on_message(const Message& message) {
    log_.on_message(message);
    const RoomState* state = session_.model().state();
    if (!state) return;
    if (!std::exchange(has_arrived_, true)) on_arrival(*state);
    if (!state->result) return;
    count_result(*state);
    const auto* numbered = std::get_if<NumberedEvent>(&message);
    if (numbered && std::holds_alternative<event::Declined>(numbered->event))
        broken_off_ = "The opponent declined a rematch";
    if (has_lost_a_player(*state)) broken_off_ = "The opponent left";
}

void RoomBot::on_arrival(const RoomState& state) {
    // Someone else may have opened the room since we looked at it.
    if (options_.plan.intent == Intent::play) check_room(options_, state.code, state.settings);
    GameLog::print(dotted({summary(state.settings), options_.lobby ? "listed in the lobby" : "",
                           printable(session_.invitation().value_or(""))}));
    if (!state.game) GameLog::print(status_text(session_.model()));
}

void RoomBot::count_result(const RoomState& state) {
    std::pair game{state.game_id, 0};
    for (const auto& player : state.players)
        game.second += player ? player->wins + player->draws : 0;
    if (std::exchange(counted_, game) == game) return;
    last_in_play_ = std::chrono::steady_clock::now();
    if (tally_.is_complete() || (!options_.games && state.ply() == 0)) return;
    GameLog::print(tally_.add(state, session_.model().own_seats().front()));
    if (tally_.is_complete()) session_.refuse_rematches();
}

/// The relay rotates the opener with each rematch.
bool RoomBot::continue_match(const RoomState& state) {
    if (tally_.is_complete()) return false;
    if (!broken_off_.empty())
        throw std::runtime_error(broken_off_ + " after " + tally_.progress() + ".");
    if (!state.result || state.offer || !session_.inside()) return true;
    if (const auto refused = session_.act(command::Offer{OfferKind::rematch}))
        throw std::runtime_error(explain(*refused));
    return true;
}

bool RoomBot::awaits_rematch(const RoomState& state, Instant now) const {
    return std::ranges::any_of(state.seats_held(), [&](Seat seat) {
        const Player& player = *state.player(seat);
        if (session_.model().owns(seat) || player.presence != Presence::connected) return false;
        const Millis wait = player.kind == PlayerKind::person ? wait_for_persons_rematch
                            : player.kind == PlayerKind::bot  ? wait_for_bots_rematch
                                                              : Millis{0};
        return now - last_in_play_ < std::min(wait, options_.idle);
    });
}

}  // namespace gomoku::client
