// A session once it is in the room.

#include "gomoku/client/session.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "gomoku/client/wording.hpp"
#include "gomoku/room/objection.hpp"

#include "embedded_relay.hpp"
#include "engine_player.hpp"

namespace gomoku::client {
namespace {

constexpr Millis pause_when_too_fast{1000};

/// After one of these the relay closes the connection.
bool ends_the_connection(const Refusal& refused) {
    return std::ranges::any_of(
        std::array{refusal::removed, refusal::replaced, refusal::room_closed,
                   refusal::shutting_down, refusal::too_large, refusal::too_slow,
                   refusal::crowded_address},
        [&](const refusal::Fixed& ending) { return ending.code == refused.code; });
}

bool takes_a_turn(const Action& action) {
    return std::holds_alternative<command::Place>(action) ||
           std::holds_alternative<command::Pass>(action) ||
           std::holds_alternative<command::Choose>(action);
}

}  // namespace

bool Session::inside() const {
    return !problem_ && lines_.size() == lines_wanted() &&
           std::ranges::all_of(lines_, &Line::inside);
}

bool Session::busy() const {
    return ask_again_at_ || std::ranges::any_of(lines_, [](const Line& line) {
               return line.last_pong != line.last_ping;
           });
}

bool Session::may_watch_instead() const {
    const auto* refused = problem_ ? std::get_if<Refusal>(&*problem_) : nullptr;
    return refused && refused->code == refusal::room_full.code;
}

std::vector<Address> Session::hosted_at() const {
    return own_relay_ ? own_relay_->hosted_at() : std::vector<Address>();
}

std::optional<std::string> Session::invitation() const {
    if (!model_.state()) return std::nullopt;
    const Address& here = hosted_at().empty() ? address_ : own_relay_->hosted_at().front();
    const auto page =
        canonical_page_url(model_.page() == page_is_here ? page_url(here) : model_.page());
    return page ? std::optional(invitation_link(*page, model_.state()->code)) : std::nullopt;
}

bool Session::poll(Instant now, const Listener& listener) {
    if (problem_) return false;
    if (outage_ && outage_->next_try && *outage_->next_try <= now) {
        outage_->next_try.reset();
        open_lines();
    }
    bool any = true;
    try {
        if (own_relay_) own_relay_->relay().check();
        any = take_incoming(now, listener);
    } catch (const InconsistentRoom& error) {
        problem_ = Failure{Fault::not_a_relay, address_, error.what()};
        model_ = {};
    } catch (const StorageError& error) {
        problem_ = Failure{Fault::cannot_host, address_, error.what()};
    }
    if (ask_again_at_ && *ask_again_at_ <= now) ask_again();
    if (!inside() || busy()) return any;
    in_flight_.reset();
    if (remark_) {
        listener(*std::exchange(remark_, std::nullopt));
        return true;
    }
    if (pilot_) run_pilot(now);
    return any;
}

bool Session::take_incoming(Instant now, const Listener& listener) {
    bool any = false;
    // By index, because receiving may open a further line.
    for (std::size_t index = 0; index < lines_.size(); ++index) {
        for (const Connection::Incoming& incoming : lines_[index].connection->take()) {
            any = true;
            const auto* message = std::get_if<Message>(&incoming);
            const auto* refused = std::get_if<Refusal>(message);
            if (!message || (refused && ends_the_connection(*refused))) {
                on_trouble(refused ? Problem(*refused) : std::get<Failure>(incoming), now);
                return true;
            }
            if (refused && !lines_[index].inside) {
                on_turned_away(lines_[index], *refused);
                return true;
            }
            receive(index, *message, now, listener);
        }
    }
    return any;
}

std::optional<Refusal> Session::act(const Action& action) {
    if (!inside()) return refusal::not_seated();
    if (auto refused = model_.objection(action)) return refused;
    if (takes_a_turn(action)) in_flight_ = {action, *model_.state()->game};
    const auto seat = model_.seat_for(action);
    for (Line& line : lines_) {
        if (line.seat == seat) send(line, action);
    }
    return std::nullopt;
}

void Session::receive(std::size_t index, const Message& message, Instant now,
                      const Listener& listener) {
    if (const auto* pong = std::get_if<Pong>(&message)) {
        if (pong->id) lines_[index].last_pong = *pong->id;
        return;
    }
    if (const auto* refused = std::get_if<Refusal>(&message);
        refused && refused->code == refusal::rate_limited.code) {
        ask_again_at_ = now + pause_when_too_fast;
    }
    if (const auto* seated = std::get_if<Seated>(&message)) {
        on_seated(index, *seated);
        // The engine that we play against is not one of us.
        if (is_piloted(index) && is_offline()) return;
    }
    // Chat has no number to tell its copies by.
    if (index > 0 && std::holds_alternative<ChatLine>(message)) return;

    const bool entered =
        std::holds_alternative<Snapshot>(message) && !std::exchange(lines_[index].inside, true);
    if (entered && outage_) model_.forget_room();
    const bool news = model_.apply(message, now);
    if (entered) on_entered();
    if (!news && !entered) return;

    const auto* numbered = std::get_if<NumberedEvent>(&message);
    const bool ends = numbered && std::holds_alternative<event::Over>(numbered->event);
    if ((ends || entered) && model_.state()->result) keep_record(ExitReason::as_it_stands);
    if (numbered) {
        const auto* offered = std::get_if<event::Offered>(&numbered->event);
        if (offered && model_.shares_screen()) agree_among_ourselves(*offered);
    }
    listener(message);
}

/// People at one screen have settled it by word of mouth.
void Session::agree_among_ourselves(const event::Offered& offered) {
    for (Line& line : lines_) {
        const command::Accept accept{offered.kind};
        if (!objection(*model_.state(), line.seat, accept)) send(line, accept);
    }
}

void Session::run_pilot(Instant now) {
    Line& line = lines_.back();
    const RoomState& state = *model_.state();
    if (pilot_->is_external() && state.players.size() == 3) {
        line.connection->send(command::Leave{});
        problem_ = engine_refusal(
            engine::ExternalEngineFailure(engine::ExternalEngineFailure::Kind::three_seats));
        return;
    }
    try {
        if (const auto action = pilot_->next_action(model_, line.seat.value(), now))
            send(line, *action);
    } catch (const engine::ExternalEngineFailure& failure) {
        remark_ = engine_refusal(failure);
        if (state.chat_open() && !is_offline()) send(line, command::Chat{remark_->message});
        send(line, command::Resign{});
    }
}

void Session::ask_again() {
    ask_again_at_.reset();
    if (!inside()) return;
    resend_move_in_doubt();
    for (Line& line : lines_) {
        if (line.last_pong != line.last_ping) ping(line);
    }
}

void Session::resend_move_in_doubt() {
    const auto doubt = std::exchange(in_flight_, std::nullopt);
    if (doubt && model_.state()->game == doubt->game) act(doubt->action);
}

void Session::send(Line& line, const Action& action) {
    line.connection->send(action);
    ping(line);
}

/// The pong follows all that earlier commands caused, and so marks them as answered.
void Session::ping(Line& line) {
    line.connection->send(command::Ping{++line.last_ping});
}

}  // namespace gomoku::client
