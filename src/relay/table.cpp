#include "table.hpp"

#include <algorithm>
#include <utility>

#include <spdlog/spdlog.h>

#include "secrets.hpp"

namespace gomoku {
namespace {

template <class Kind>
const Kind* event_in(const Message& message) {
    const auto* numbered = std::get_if<NumberedEvent>(&message);
    return numbered ? std::get_if<Kind>(&numbered->event) : nullptr;
}

}  // namespace

bool Table::has_connected_player() const {
    return std::ranges::any_of(chairs_, [](const Chair& chair) { return bool(chair.occupant); });
}

bool Table::is_deserted() const {
    if (has_connected_player()) return false;
    return state().status() == Status::over || state().seats_held().empty();
}

std::optional<Refusal> Table::seat(const ParticipantPtr& who, std::string name, Instant now) {
    const auto seat = state().free_seat();
    Decision decision = room_.sit(name, who->kind(), now);
    if (const auto* refused = std::get_if<Refusal>(&decision)) return *refused;
    publish(std::get<Broadcast>(std::move(decision)));
    chairs_[seat.value().index].token = new_token();
    admit(who, {seat, std::move(name)}, now);
    return std::nullopt;
}

std::optional<Refusal> Table::resume(const ParticipantPtr& who, std::string_view token,
                                     Instant now) {
    for (const Seat seat : state().seats_held()) {
        const Chair& chair = chairs_[seat.index];
        if (!same_token(chair.token, token)) continue;
        if (chair.occupant) release(chair.occupant, refusal::replaced());
        publish(room_.reconnect(seat, now));
        admit(who, {seat, state().player(seat)->name}, now);
        return std::nullopt;
    }
    return refusal::bad_token();
}

void Table::watch(const ParticipantPtr& who, std::string name, Instant now) {
    admit(who, {std::nullopt, std::move(name)}, now);
    announce_spectators();
}

void Table::act(const ParticipantPtr& who, const Action& action, Instant now) {
    Decision decision = room_.handle(who->sender_, action, now);
    if (auto* refused = std::get_if<Refusal>(&decision)) {
        reply(who, std::move(*refused));
        return;
    }
    if (const auto* remove = std::get_if<command::Remove>(&action)) {
        if (auto removed = chairs_[remove->seat.index].occupant) {
            release(std::move(removed), refusal::removed());
        }
    }
    publish(std::get<Broadcast>(std::move(decision)));
    if (std::holds_alternative<command::Leave>(action)) release(who);
}

void Table::disconnect(const ParticipantPtr& who, Instant now) {
    // A classic client has no token to come back with.
    if (!who->sender_.seat || who->kind() == PlayerKind::classic) {
        act(who, command::Leave{}, now);
        return;
    }
    release(who);
    publish(room_.disconnect(*who->sender_.seat, now));
}

void Table::reply(const ParticipantPtr& who, Message message) {
    after_commit([who, message = std::move(message)] { who->deliver(Outgoing(message)); });
}

void Table::call_off(EndReason reason, Instant now) {
    publish(room_.call_off(reason, now));
}

void Table::wake(Instant now) {
    publish(room_.wake(now));
}

void Table::close(const Refusal& why) {
    // Emptied first, so that nobody is sent the count as it falls.
    std::vector<ParticipantPtr> everyone = std::exchange(spectators_, {});
    for (Chair& chair : chairs_) {
        if (chair.occupant) everyone.push_back(std::exchange(chair.occupant, nullptr));
    }
    after_commit([this] { audience_.clear(); });
    for (ParticipantPtr& who : everyone) release(std::move(who), why);
}

void Table::admit(const ParticipantPtr& who, Sender sender, Instant now) {
    who->table_ = weak_from_this();
    who->sender_ = std::move(sender);
    if (const auto seat = who->sender_.seat) {
        chairs_[seat->index].occupant = who;
        reply(who, Seated{state().code, *seat, chairs_[seat->index].token});
    } else {
        spectators_.push_back(who);
    }
    reply(who, room_.snapshot(now));
    if (who->sender_.seat && !spectators_.empty()) reply(who, Spectators{spectator_count()});
    after_commit([this, who] { audience_.push_back(who); });
}

void Table::release(ParticipantPtr who, const std::optional<Refusal>& why) {
    who->table_.reset();
    who->finished_ = true;
    if (const auto seat = who->sender_.seat) {
        chairs_[seat->index].occupant.reset();
    } else {
        std::erase(spectators_, who);
        announce_spectators();
    }
    if (why) reply(who, *why);
    after_commit([this, who = std::move(who)] {
        std::erase(audience_, who);
        who->dismiss();
    });
}

void Table::publish(Broadcast broadcast) {
    if (broadcast.empty()) return;
    for (const Message& message : broadcast) {
        if (event_in<event::Started>(message)) spdlog::info("room {}: game started", state().code);
        if (const auto* over = event_in<event::Over>(message)) {
            spdlog::info("room {}: game over after {} moves ({})", state().code, state().ply(),
                         name_of(over->result.reason));
        }
    }
    const auto messages = std::make_shared<const Broadcast>(std::move(broadcast));
    journal_.commit(state().code, *messages, [self = shared_from_this(), messages] {
        for (const Message& message : *messages) {
            const Outgoing outgoing(message);
            for (const ParticipantPtr& listener : self->audience_) listener->deliver(outgoing);
        }
    });
}

/// Only players are told: telling every spectator of every other would cost their number squared.
void Table::announce_spectators() {
    for (const Chair& chair : chairs_) {
        if (chair.occupant) reply(chair.occupant, Spectators{spectator_count()});
    }
}

void Table::after_commit(std::function<void()> step) {
    journal_.commit(state().code, {},
                    [keep_alive = shared_from_this(), step = std::move(step)] { step(); });
}

}  // namespace gomoku
