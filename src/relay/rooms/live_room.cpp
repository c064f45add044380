#include "live_room.hpp"

#include <algorithm>
#include <utility>

#include <spdlog/spdlog.h>

#include "gomoku/present/game_record.hpp"
#include "gomoku/protocol/limits.hpp"
#include "gomoku/records/write.hpp"
#include "gomoku/room/objection.hpp"
#include "gomoku/room/permitted.hpp"
#include "gomoku/room/stored_room.hpp"

#include "relay/secrets.hpp"

namespace gomoku {
namespace {

/// For all of a room's spectators together, since each line goes out to every one of them.
constexpr double spectator_lines_a_second = 5;
constexpr double spectator_lines_at_once = 60;

}  // namespace

LiveRoom::LiveRoom(Room room, RoomKeys keys, const RoomServices& services, Instant now)
    : room_(std::move(room)),
      keys_(std::move(keys)),
      services_(services),
      audience_(state().code, services.journal, services.outbox),
      spectator_chat_(spectator_lines_a_second, spectator_lines_at_once, now),
      last_departure_(now) {
    keys_.token_hashes.resize(state().players.size());
}

bool LiveRoom::has_connected_player() const {
    return std::ranges::any_of(seats_, [](const SeatState& seat) {
        return seat.occupant && seat.occupant->participant->kind() != PlayerKind::computer;
    });
}

bool LiveRoom::is_deserted() const {
    if (has_connected_player()) return false;
    if (abandoned_) return true;
    if (keys_.prepared && state().status() == Status::waiting) return false;
    return std::ranges::none_of(state().non_computer_seats(), [&](Seat seat) {
        return state().status() != Status::over || seats_[seat.index].missed_result;
    });
}

std::optional<Instant> LiveRoom::next_wake() const {
    const auto for_room = room_.next_wake();
    if (has_connected_player() || services_.options.abandon_after == Millis{0}) return for_room;
    return std::min(for_room.value_or(Instant::max()),
                    last_departure_ + services_.options.abandon_after);
}

std::string LiveRoom::checkpoint(Instant now) const {
    RoomState current = state();
    current.clocks = room_.clocks(now);
    return checkpoint_json(current, keys_);
}

void LiveRoom::reopen(Instant now) {
    for (SeatState& seat : seats_) seat.missed_result = true;
    publish(room_.reopen(now), now);
    services_.checkpointer.save(*this, now);
}

Outcome LiveRoom::seat(const ParticipantPtr& who, std::string name, bool bot, Instant now) {
    const auto seat = state().free_seat();
    Decision decision = room_.sit(std::move(name), bot ? PlayerKind::bot : who->kind(), now);
    return take_seat(who, std::move(decision), seat, new_token(), now);
}

Outcome LiveRoom::resume(const ParticipantPtr& who, const command::Resume& resume, Instant now) {
    const auto found = std::ranges::find(keys_.token_hashes, hash_of_token(resume.token));
    const Seat seat{static_cast<std::size_t>(found - keys_.token_hashes.begin())};
    if (std::ranges::count(state().non_computer_seats(), seat) == 0) {
        Decision decision = state().awaits(seat)
                                ? room_.sit_at(seat, {resume.new_name, who->kind()}, now)
                                : refusal::bad_token();
        return take_seat(who, std::move(decision), seat, resume.token, now);
    }
    // Coming back is allowed for longer than anything else, so that a last game can finish.
    if (state().seq >= 2 * max_room_events) return refusal::too_many_events();
    if (const auto& stale = seats_[seat.index].occupant) release(*stale, refusal::replaced());
    publish(room_.reconnect(seat, now, resume.new_name), now);
    admit({who, this, {seat, state().player(seat)->name}}, resume.token, now);
    return std::nullopt;
}

Outcome LiveRoom::take_seat(const ParticipantPtr& who, Decision decision, std::optional<Seat> seat,
                            const std::string& token, Instant now) {
    if (const auto* refused = std::get_if<Refusal>(&decision)) return *refused;
    publish(std::get<Broadcast>(std::move(decision)), now);
    keys_.token_hashes[seat.value().index] = hash_of_token(token);
    services_.checkpointer.save(*this, now);
    admit({who, this, {seat, state().player(*seat)->name}}, token, now);
    return std::nullopt;
}

Outcome LiveRoom::watch(Subscription spectator, Instant now) {
    const std::size_t most = services_.options.max_spectators;
    if (most != 0 && spectators_.size() >= most) return refusal::too_many_spectators();
    admit(std::move(spectator), {}, now);
    announce_spectators();
    return std::nullopt;
}

void LiveRoom::act(Subscription& from, const Action& action, Instant now) {
    auto limit = limit_on(from.sender, action, now);
    Decision decision = limit ? std::move(*limit) : room_.handle(from.sender, action, now);
    if (auto* refused = std::get_if<Refusal>(&decision)) {
        audience_.send(from, std::move(*refused));
        return;
    }
    if (const auto* remove = std::get_if<command::Remove>(&action)) {
        const SubscriptionPtr& removed = seats_[remove->seat.index].occupant;
        if (removed) release(*removed, refusal::removed());
    }
    publish(std::get<Broadcast>(std::move(decision)), now);
    if (std::holds_alternative<command::Leave>(action)) {
        if (from.sender.seat) last_departure_ = now;
        release(from);
    }
}

/// The relay's own reasons against an action that the room would allow.
Outcome LiveRoom::limit_on(const Sender& sender, const Action& action, Instant now) {
    if (std::holds_alternative<command::AddComputer>(action) &&
        !objection(state(), sender.seat, action) && !services_.computers.has_free(1)) {
        return refusal::too_many_computers();
    }
    if (!sender.seat && std::holds_alternative<command::Chat>(action) &&
        !spectator_chat_.allows(now)) {
        return refusal::rate_limited();
    }
    return std::nullopt;
}

void LiveRoom::send_state(const Subscription& to, Instant now) {
    Snapshot snapshot = snapshot_for(to, now);
    snapshot.page = services_.options.page;
    audience_.send(to, std::move(snapshot));
}

void LiveRoom::disconnect(Subscription& gone, Instant now) {
    const std::optional<Seat> seat = gone.sender.seat;
    // A classic client has no token to come back with.
    if (!seat || gone.participant->kind() == PlayerKind::classic) {
        act(gone, command::Leave{}, now);
        return;
    }
    last_departure_ = now;
    release(gone);
    publish(room_.disconnect(*seat, now), now);
}

void LiveRoom::call_off(EndReason reason, Instant now) {
    publish(room_.call_off(reason, now), now);
}

void LiveRoom::wake(Instant now) {
    publish(room_.wake(now), now);
    // The room's own deadlines are all dealt with, so one that is still due is `abandon_after`.
    abandoned_ = next_wake().value_or(Instant::max()) <= now;
}

void LiveRoom::close(const Refusal& why) {
    std::vector<SubscriptionPtr> everyone = std::exchange(spectators_, {});
    for (SeatState& seat : seats_) {
        if (seat.occupant) everyone.push_back(std::exchange(seat.occupant, nullptr));
    }
    audience_.clear();
    for (const SubscriptionPtr& subscription : everyone) {
        audience_.send(*subscription, why);
        audience_.remove(subscription);
    }
}

void LiveRoom::admit(Subscription newcomer, const std::string& token, Instant now) {
    const auto subscription = std::make_shared<Subscription>(std::move(newcomer));
    const std::optional<Seat> seat = subscription->sender.seat;
    audience_.add(subscription);
    has_had_guided_ = has_had_guided_ || subscription->participant->is_guided();
    if (seat) {
        seats_[seat->index] = {subscription};
        audience_.send(*subscription, Seated{state().code, *seat, token});
    } else {
        spectators_.push_back(subscription);
    }
    send_state(*subscription, now);
    if (seat && !spectators_.empty()) audience_.send(*subscription, Spectators{spectator_count()});
}

void LiveRoom::release(const Subscription& leaving, const std::optional<Refusal>& why) {
    SubscriptionPtr subscription;
    if (const auto seat = leaving.sender.seat) {
        subscription = std::exchange(seats_[seat->index].occupant, nullptr);
    } else {
        const auto found = std::ranges::find(spectators_, &leaving, &SubscriptionPtr::get);
        subscription = std::move(*found);
        spectators_.erase(found);
        announce_spectators();
    }
    if (why) audience_.send(*subscription, *why);
    audience_.remove(subscription);
}

void LiveRoom::publish(Broadcast broadcast, Instant now) {
    bool changed = false;
    for (Message& message : broadcast) {
        Outgoing outgoing(std::move(message));
        if (const auto* numbered = std::get_if<NumberedEvent>(&outgoing.message)) {
            services_.journal.record(EntryKind::event, state().code, outgoing.json());
            on_event(numbered->event);
            changed = true;
        }
        const bool is_state = std::holds_alternative<Snapshot>(outgoing.message);
        audience_.broadcast(std::move(outgoing),
                            is_state ? Audience::Group::unguided : Audience::Group::everyone);
    }
    if (changed && has_had_guided_) send_guided_states(now);
    seat_computers(now);
}

void LiveRoom::send_guided_states(Instant now) {
    const auto is_guided = [](const SubscriptionPtr& viewer) {
        return viewer && viewer->participant->is_guided();
    };
    for (const SeatState& seat : seats_) {
        if (is_guided(seat.occupant))
            audience_.send(*seat.occupant, snapshot_for(*seat.occupant, now));
    }
    // Spectators may all do the same, so one message serves them all.
    if (const auto one = std::ranges::find_if(spectators_, is_guided); one != spectators_.end()) {
        audience_.broadcast(Outgoing(snapshot_for(**one, now)), Audience::Group::guided_spectators);
    }
}

Snapshot LiveRoom::snapshot_for(const Subscription& viewer, Instant now) const {
    Snapshot snapshot = room_.snapshot(now);
    if (!viewer.participant->is_guided()) return snapshot;
    snapshot.may = permitted(state(), viewer.sender.seat);
    if (state().result) {
        snapshot.sgf =
            write(record_of(state(), std::chrono::system_clock::now()), records::Format::sgf);
    }
    return snapshot;
}

void LiveRoom::on_event(const Event& event) {
    if (std::holds_alternative<event::Moved>(event)) ++services_.metrics.moves;
    const auto* over = std::get_if<event::Over>(&event);
    if (!over) return;
    ++services_.metrics.games;
    services_.journal.record(EntryKind::finished_game, state().code, archived_game_json(state()));
    for (SeatState& seat : seats_) seat.missed_result = !seat.occupant;
    spdlog::info("room {}: game over after {} moves ({})", state().code, state().ply(),
                 name_of(over->result.reason));
}

/// Starts a computer player for each seat that the room has given to one.
void LiveRoom::seat_computers(Instant now) {
    for (Seat seat; seat.index < state().players.size(); ++seat.index) {
        const Player* player = state().player(seat);
        if (player && player->kind == PlayerKind::computer && !seats_[seat.index].occupant) {
            admit({services_.computers.new_player(), this, {seat, player->name}}, {}, now);
        }
    }
}

/// Only players are told: telling every spectator of every other would cost their number squared.
void LiveRoom::announce_spectators() {
    for (const SeatState& seat : seats_) {
        if (seat.occupant) audience_.send(*seat.occupant, Spectators{spectator_count()});
    }
}

}  // namespace gomoku
