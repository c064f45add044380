#include "live_room.hpp"

#include <algorithm>
#include <utility>

#include <spdlog/spdlog.h>

#include "gomoku/present/game_record.hpp"
#include "gomoku/protocol/limits.hpp"
#include "gomoku/records/write.hpp"
#include "gomoku/room/objection.hpp"
#include "gomoku/room/permitted.hpp"

#include "relay/secrets.hpp"

namespace gomoku {
namespace {

/// For all of a room's spectators together, since each line goes out to every one of them.
constexpr double spectator_lines_a_second = 5;
constexpr double spectator_lines_at_once = 60;

}  // namespace

LiveRoom::LiveRoom(Room room, RoomKeys keys, LobbyEntry& entry, const TableServices& services,
                   Instant now)
    : room_(std::move(room)),
      keys_(std::move(keys)),
      entry_(entry),
      services_(services),
      last_departure_(now),
      spectator_chat_(spectator_lines_a_second, spectator_lines_at_once, now) {
    keys_.token_hashes.resize(state().players.size());
}

template <class Step>
void LiveRoom::after_commit(Step step) {
    services_.journal.after_commit(
        [keep_alive = shared_from_this(), step = std::move(step)] { step(); });
}

bool LiveRoom::has_connected_player() const {
    return std::ranges::any_of(chairs_, [](const Chair& chair) {
        return chair.occupant && chair.occupant->kind() != PlayerKind::computer;
    });
}

bool LiveRoom::is_deserted() const {
    if (has_connected_player()) return false;
    return given_up_ || std::ranges::none_of(state().non_computer_seats(), [&](Seat seat) {
               return state().status() != Status::over || chairs_[seat.index].missed_result;
           });
}

std::optional<Instant> LiveRoom::next_wake() const {
    const auto for_room = room_.next_wake();
    if (has_connected_player() || services_.options.abandon_after == Millis{0}) return for_room;
    return std::min(for_room.value_or(Instant::max()),
                    last_departure_ + services_.options.abandon_after);
}

void LiveRoom::reopen(Instant now) {
    for (Chair& chair : chairs_) chair.missed_result = true;
    save(now);
    publish(room_.reopen(now), now);
}

std::optional<Refusal> LiveRoom::seat(const ParticipantPtr& who, std::string name, bool bot,
                                      Instant now) {
    const auto seat = state().free_seat();
    Decision decision = room_.sit(name, bot ? PlayerKind::bot : who->kind(), now);
    if (const auto* refused = std::get_if<Refusal>(&decision)) return *refused;
    publish(std::get<Broadcast>(std::move(decision)), now);
    const std::string token = new_token();
    keys_.token_hashes[seat.value().index] = hash_of_token(token);
    save(now);
    admit(who, {seat, std::move(name)}, token, now);
    return std::nullopt;
}

std::optional<Refusal> LiveRoom::resume(const ParticipantPtr& who, const command::Resume& resume,
                                        Instant now) {
    const std::string hash = hash_of_token(resume.token);
    for (const Seat seat : state().non_computer_seats()) {
        if (keys_.token_hashes[seat.index] != hash) continue;
        // Coming back is allowed for longer than anything else, so that a last game can finish.
        if (state().seq >= 2 * max_room_events) return refusal::too_many_events();
        if (const auto& stale = chairs_[seat.index].occupant) release(stale, refusal::replaced());
        publish(room_.reconnect(seat, now, resume.new_name), now);
        admit(who, {seat, state().player(seat)->name}, resume.token, now);
        return std::nullopt;
    }
    return refusal::bad_token();
}

std::optional<Refusal> LiveRoom::watch(const ParticipantPtr& who, std::string name, Instant now) {
    const std::size_t most = services_.options.max_spectators;
    if (most != 0 && spectators_.size() >= most) return refusal::too_many_spectators();
    admit(who, {std::nullopt, std::move(name)}, {}, now);
    announce_spectators();
    return std::nullopt;
}

void LiveRoom::act(const ParticipantPtr& who, const Action& action, Instant now) {
    auto limit = limit_on(who, action, now);
    Decision decision = limit ? std::move(*limit) : room_.handle(who->sender_, action, now);
    if (auto* refused = std::get_if<Refusal>(&decision)) {
        reply(who, std::move(*refused));
        return;
    }
    if (const auto* remove = std::get_if<command::Remove>(&action)) {
        if (auto removed = chairs_[remove->seat.index].occupant) {
            release(std::move(removed), refusal::removed());
        }
    }
    publish(std::get<Broadcast>(std::move(decision)), now);
    if (std::holds_alternative<command::Leave>(action)) {
        if (who->seat()) last_departure_ = now;
        release(who);
    }
}

/// The relay's own reasons against an action that the room would allow.
std::optional<Refusal> LiveRoom::limit_on(const ParticipantPtr& who, const Action& action,
                                          Instant now) {
    if (std::holds_alternative<command::AddComputer>(action) &&
        !objection(state(), who->seat(), action) && !services_.has_computers(1)) {
        return refusal::too_many_computers();
    }
    if (!who->seat() && std::holds_alternative<command::Chat>(action) &&
        !spectator_chat_.allows(now)) {
        return refusal::rate_limited();
    }
    return std::nullopt;
}

void LiveRoom::disconnect(const ParticipantPtr& who, Instant now) {
    // A classic client has no token to come back with.
    if (!who->seat() || who->kind() == PlayerKind::classic) {
        act(who, command::Leave{}, now);
        return;
    }
    last_departure_ = now;
    release(who);
    publish(room_.disconnect(*who->seat(), now), now);
}

void LiveRoom::reply(const ParticipantPtr& who, Message message) {
    services_.metrics.count_if_refusal(message);
    after_commit([who, outgoing = Outgoing(std::move(message))] { who->deliver(outgoing); });
}

void LiveRoom::call_off(EndReason reason, Instant now) {
    publish(room_.call_off(reason, now), now);
}

void LiveRoom::wake(Instant now) {
    publish(room_.wake(now), now);
    // The room has nothing left that is due, so this can only be the wait for anyone to return.
    given_up_ = next_wake().value_or(Instant::max()) <= now;
}

void LiveRoom::save(Instant now) {
    saved_at_ = services_.journal.position();
    services_.journal.record(EntryKind::checkpoint, state().code,
                             checkpoint_json(room_.snapshot(now), keys_));
}

void LiveRoom::close(const Refusal& why) {
    // Emptied first, so that nobody is sent the count as it falls.
    std::vector<ParticipantPtr> everyone = std::exchange(spectators_, {});
    for (Chair& chair : chairs_) {
        if (chair.occupant) everyone.push_back(std::exchange(chair.occupant, nullptr));
    }
    after_commit([this] { audience_.clear(); });
    for (ParticipantPtr& who : everyone) release(std::move(who), why);
}

void LiveRoom::admit(const ParticipantPtr& who, Sender sender, const std::string& token,
                     Instant now) {
    who->table_ = this;
    who->sender_ = std::move(sender);
    if (const auto seat = who->seat()) {
        chairs_[seat->index] = {who};
        reply(who, Seated{state().code, *seat, token});
    } else {
        spectators_.push_back(who);
    }
    has_had_guided_ = has_had_guided_ || who->is_guided();
    Snapshot snapshot = snapshot_for(*who, now);
    snapshot.page = services_.options.page;
    reply(who, std::move(snapshot));
    if (who->seat() && !spectators_.empty()) reply(who, Spectators{spectator_count()});
    after_commit([this, who] { audience_.push_back(who); });
}

void LiveRoom::release(ParticipantPtr who, const std::optional<Refusal>& why) {
    who->table_ = nullptr;
    who->finished_ = true;
    if (const auto seat = who->seat()) {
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

void LiveRoom::publish(Broadcast broadcast, Instant now) {
    bool changed = false;
    for (Message& message : broadcast) {
        Outgoing outgoing(std::move(message));
        if (const auto* numbered = std::get_if<NumberedEvent>(&outgoing.message)) {
            services_.journal.record(EntryKind::event, state().code, outgoing.json());
            take_note(numbered->event);
            changed = true;
        }
        after_commit([this, outgoing = std::move(outgoing)] {
            const bool is_state = std::holds_alternative<Snapshot>(outgoing.message);
            for (const ParticipantPtr& listener : audience_) {
                if (!is_state || !listener->is_guided()) listener->deliver(outgoing);
            }
        });
    }
    if (changed && has_had_guided_) guide(now);
    seat_computers(now);
}

void LiveRoom::guide(Instant now) {
    for (const Chair& chair : chairs_) {
        if (chair.occupant && chair.occupant->is_guided())
            reply(chair.occupant, snapshot_for(*chair.occupant, now));
    }
    // Spectators may all do the same, so one spelling serves them all.
    const auto spectator = std::ranges::find_if(spectators_, &Participant::is_guided);
    if (spectator == spectators_.end()) return;
    after_commit([this, outgoing = Outgoing(snapshot_for(**spectator, now))] {
        for (const ParticipantPtr& listener : audience_) {
            if (listener->is_guided() && !listener->seat()) listener->deliver(outgoing);
        }
    });
}

Snapshot LiveRoom::snapshot_for(const Participant& who, Instant now) const {
    Snapshot snapshot = room_.snapshot(now);
    if (!who.is_guided()) return snapshot;
    snapshot.may = permitted(state(), who.seat());
    if (state().result) {
        snapshot.sgf =
            write(record_of(state(), std::chrono::system_clock::now()), records::Format::sgf);
    }
    return snapshot;
}

void LiveRoom::take_note(const Event& event) {
    if (std::holds_alternative<event::Moved>(event)) ++services_.metrics.moves;
    const auto* over = std::get_if<event::Over>(&event);
    if (!over) return;
    ++services_.metrics.games;
    services_.journal.record(EntryKind::finished_game, state().code,
                             to_json(Message(snapshot_of(state()))));
    for (Chair& chair : chairs_) chair.missed_result = !chair.occupant;
    spdlog::info("room {}: game over after {} moves ({})", state().code, state().ply(),
                 name_of(over->result.reason));
}

/// Gives each seat that the room says is a computer's someone to play it.
void LiveRoom::seat_computers(Instant now) {
    for (Seat seat; seat.index < state().players.size(); ++seat.index) {
        const Player* player = state().player(seat);
        if (player && player->kind == PlayerKind::computer && !chairs_[seat.index].occupant) {
            admit(services_.new_computer(), {seat, player->name}, {}, now);
        }
    }
}

/// Only players are told: telling every spectator of every other would cost their number squared.
void LiveRoom::announce_spectators() {
    for (const Chair& chair : chairs_) {
        if (chair.occupant) reply(chair.occupant, Spectators{spectator_count()});
    }
}

}  // namespace gomoku
