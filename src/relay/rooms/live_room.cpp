#include "live_room.hpp"

#include <algorithm>
#include <utility>

#include <spdlog/spdlog.h>

#include "gomoku/present/counted.hpp"
#include "gomoku/protocol/limits.hpp"
#include "gomoku/room/objection.hpp"
#include "gomoku/room/stored_room.hpp"

#include "chat_log.hpp"
#include "computer_limit.hpp"
#include "guidance.hpp"
#include "lifetime.hpp"
#include "protocol/delta.hpp"
#include "relay/journal/archive.hpp"
#include "relay/secrets.hpp"
#include "seat_keys.hpp"

namespace gomoku {
namespace {

/// For all of a room's spectators together, since each line goes out to every one of them.
constexpr double spectator_lines_a_second = 5;
constexpr double spectator_lines_at_once = 60;
/// A player is told again of uncredited lag once it has changed by more than this.
constexpr Millis noticeable_lag{250};
/// Less than this is the noise of reading two clocks.
constexpr Millis least_calendar_lead{500};
/// A game over days looks at the calendar this often, since its timer does not go by that.
constexpr Millis calendar_check_interval{60'000};

std::optional<Instant> earlier(std::optional<Instant> one, std::optional<Instant> other) {
    return one && other ? std::min(one, other) : one ? one : other;
}

Audience::Group group_for(const Message& message) {
    if (std::holds_alternative<NumberedEvent>(message)) return Audience::event_takers;
    return std::holds_alternative<Snapshot>(message) ? Audience::unguided : Audience::everyone;
}

/// This needs no event: nobody is in a room as it opens, and it is saved at once.
Room as_relay_allows(Room room, const LobbyOptions& options) {
    if (!options.no_chat) return room;
    RoomState state = room.state();
    state.settings.chat = false;
    return Room(std::move(state), options.grace);
}

}  // namespace

LiveRoom::LiveRoom(Room room, RoomKeys keys, const RoomServices& services, Instant now)
    : room_(as_relay_allows(std::move(room), services.options)),
      keys_(std::move(keys)),
      services_(services),
      audience_(state().code, services.journal, services.outbox),
      spectator_chat_(spectator_lines_a_second, spectator_lines_at_once, now),
      last_departure_(now),
      calendar_offset_(calendar_offset(now)) {
    keys_.token_hashes.resize(state().players.size());
    keys_.players.resize(state().players.size());
    if (keys_.opened == 0) keys_.opened = services.loop.calendar_ms(now);
    room_.name_games_with([&services] { return new_game_id(services.options.code_initials); });
}

std::optional<Seat> LiveRoom::seat_of(const std::string& player) const {
    if (!is_hosted()) return seat_with(keys_.players, player);
    return services_.host->access(state(), player).value_or(RoomAccess{}).seat;
}

bool LiveRoom::is_kept() const {
    return is_kept_for_players(state(), keys_, services_.options);
}

bool LiveRoom::has_no_one_to_wait_for() const {
    return std::ranges::none_of(state().non_computer_seats(), [&](Seat seat) {
        return state().status() != Status::over || missed_result_[seat.index];
    });
}

bool LiveRoom::is_deserted() const {
    if (has_connected_player()) return false;
    if (expired_) return true;
    return !(keys_.prepared && !state().game) && !is_kept() && has_no_one_to_wait_for();
}

bool LiveRoom::can_sleep() const {
    return !has_connected_player() && audience_.spectators().empty() && is_kept();
}

bool LiveRoom::is_replaceable() const {
    return state().result && !has_connected_player() && is_kept() && !state().offer &&
           last_departure_ + services_.options.grace <= services_.loop.now();
}

ParticipantPtr LiveRoom::doubtful_player(std::optional<Seat> other_than, Instant when) const {
    if (state().status() == Status::playing || state().settings.days) return nullptr;
    for (const SubscriptionPtr& player : audience_.seated()) {
        if (player->sender.seat != other_than &&
            PresenceMonitor::is_doubtful(*player->participant, when)) {
            return player->participant;
        }
    }
    return nullptr;
}

std::optional<Instant> LiveRoom::idle_deadline() const {
    if (has_connected_player()) return std::nullopt;
    const auto limit = idle_limit(state(), keys_, services_.options);
    return limit ? std::optional(last_departure_ + *limit) : std::nullopt;
}

std::optional<Instant> LiveRoom::next_wake() const {
    const auto next = earlier(room_.next_wake(), idle_deadline());
    if (!state().settings.days || !state().turn()) return next;
    return earlier(next, services_.loop.now() + calendar_check_interval);
}

Millis LiveRoom::calendar_offset(Instant now) const {
    return Millis{services_.loop.calendar_ms(now)} - elapsed({}, now);
}

Millis LiveRoom::calendar_lead(Instant now) const {
    if (!state().settings.days) return Millis{0};
    const Millis lead = calendar_offset(now) - calendar_offset_;
    return lead < least_calendar_lead ? Millis{0} : lead;
}

/// Grace periods are left out: they are settled whenever it is next woken.
std::optional<Instant> LiveRoom::due_asleep() const {
    return state().turn() ? room_.next_wake() : idle_deadline();
}

std::string LiveRoom::checkpoint(Instant now) const {
    RoomState current = state();
    current.clocks = clocks(now);
    RoomKeys stamped = keys_;
    stamped.saved = services_.loop.calendar_ms(now);
    stamped.vacated = stamped.saved - elapsed(last_departure_, now).count();
    return checkpoint_json(current, stamped);
}

void LiveRoom::reopen(Instant now) {
    missed_result_.fill(true);
    const Millis age{std::max<std::int64_t>(services_.loop.calendar_ms(now) - keys_.saved, 0)};
    publish(state().settings.days ? room_.reopen_after(age, now) : room_.reopen(now), now);
    save(now);
}

void LiveRoom::reopen_from_sleep(Instant now) {
    const auto age_of = [now_ms = services_.loop.calendar_ms(now)](std::int64_t then) {
        return Millis{std::max<std::int64_t>(now_ms - then, 0)};
    };
    last_departure_ = now - age_of(keys_.vacated);
    publish(room_.reopen_after(age_of(keys_.saved), now), now);
    save(now);
    wake(now);
}

Outcome LiveRoom::watch(Subscription spectator, Instant now) {
    if (is_hosted()) {
        const auto access = services_.host->access(state(), spectator.player);
        if (!access) return refusal::not_member();
        if (!access->name.empty()) spectator.sender.name = access->name;
    }
    const std::size_t most = services_.options.max_spectators;
    if (most != 0 && audience_.spectators().size() >= most) return refusal::too_many_spectators();
    admit(std::move(spectator), std::nullopt, now);
    audience_.announce_spectators();
    return std::nullopt;
}

void LiveRoom::act(Subscription& from, const RoomAction& action, Instant now) {
    const std::optional<Seat> seat = from.sender.seat;
    if (seat) from.sender.name = state().player(*seat)->name;
    auto limit = limit_on(from, action, now);
    Decision decision = limit ? std::move(*limit) : room_.handle(from.sender, action, now);
    if (auto* refused = std::get_if<Refusal>(&decision)) {
        audience_.send(from, std::move(*refused));
        return;
    }
    if (const auto* remove = std::get_if<command::Remove>(&action)) {
        note_removal(keys_, remove->seat);
        audience_.remove_all_at(remove->seat, refusal::removed());
    }
    if (is_hosted() && std::holds_alternative<command::Chat>(action)) {
        const auto& line = std::get<ChatLine>(std::get<Broadcast>(decision).front());
        if (!was_sent_before(keys_.chat, line)) services_.host->on_chat(state(), from.player, line);
    }
    publish(std::get<Broadcast>(std::move(decision)), now);
    if (!std::holds_alternative<command::Leave>(action)) return;
    audience_.remove(from);
    if (!seat) return;
    audience_.remove_all_at(*seat, refusal::left_elsewhere());
    last_departure_ = now;
}

/// The relay's own reasons against an action that the room would allow.
Outcome LiveRoom::limit_on(const Subscription& from, const RoomAction& action, Instant now) {
    const Sender& sender = from.sender;
    if (std::holds_alternative<command::AddComputer>(action) &&
        !objection(state(), sender.seat, action) &&
        !services_.computer_limit.has_free(1, from.participant->origin().get())) {
        return refusal::too_many_computers();
    }
    const auto* set_chat = std::get_if<command::SetChat>(&action);
    if (set_chat && set_chat->on && services_.options.no_chat) return refusal::no_chat_on_relay();
    if (!std::holds_alternative<command::Chat>(action)) return std::nullopt;
    if (auto refused =
            is_hosted() ? services_.host->objection_to_chat(state(), from.player) : Outcome())
        return refused;
    if (!sender.seat && !spectator_chat_.allows(now)) return refusal::rate_limited();
    return std::nullopt;
}

void LiveRoom::send_state(const Subscription& to, Instant now) {
    Snapshot snapshot = to.participant->is_guided()
                            ? guided_state(room_, to.sender.seat, now, services_.loop)
                            : room_.snapshot(now);
    snapshot.page = services_.options.page;
    if (to.participant->version() >= 2 && !to.followed) snapshot.chat = keys_.chat;
    audience_.send(to, std::move(snapshot));
}

void LiveRoom::on_round_trip(const Subscription& from, Millis round_trip) {
    const std::optional<Seat> seat = from.sender.seat;
    if (!seat || !state().settings.clock) return;
    room_.lag(*seat).set_round_trip(round_trip);
    const Millis late = room_.lag(*seat).shortfall(round_trip);
    if (state().running_clock() == seat &&
        abs(late - from.participant->liveness().told_late) > noticeable_lag) {
        services_.presence.probe(from.participant, late);
    }
}

void LiveRoom::disconnect(Subscription& gone, Instant now) {
    // A classic client has no token to come back with.
    if (!gone.sender.seat || gone.participant->kind() == PlayerKind::classic) {
        act(gone, command::Leave{}, now);
        return;
    }
    detach(gone, std::nullopt, now);
}

void LiveRoom::detach(const Subscription& gone, const std::optional<Refusal>& why, Instant now) {
    const std::optional<Seat> seat = gone.sender.seat;
    audience_.remove(gone, why);
    if (!seat) return;
    last_departure_ = now;
    if (audience_.at(*seat).empty()) publish(room_.disconnect(*seat, now), now);
}

void LiveRoom::call_off(EndReason reason, Instant now) {
    publish(room_.call_off(reason, now), now);
}

void LiveRoom::wake(Instant now) {
    if (state().settings.days) {
        const Millis offset = calendar_offset(now);
        if (const Millis lead = offset - calendar_offset_; abs(lead) >= least_calendar_lead) {
            // A calendar that is set back gives nobody time.
            room_.lengthen_turn(std::max(lead, Millis{0}));
            calendar_offset_ = offset;
        }
    }
    publish(room_.wake(now), now);
    expired_ = idle_deadline().value_or(Instant::max()) <= now;
}

void LiveRoom::close(const Refusal& why) {
    audience_.remove_all(why);
    if (is_hosted()) services_.host->on_closed(state());
}

void LiveRoom::admit(Subscription newcomer, std::optional<Seated> seated, Instant now) {
    const Subscription& added = audience_.add(std::move(newcomer));
    if (seated) audience_.send(added, std::move(*seated));
    send_state(added, now);
    const std::optional<Seat> seat = added.sender.seat;
    if (!seat) return;
    missed_result_[seat->index] = false;
    if (const auto count = std::ssize(audience_.spectators()); count > 0) {
        audience_.send(added, Spectators{static_cast<int>(count)});
    }
    added.participant->liveness().confirmed = now;
    if (state().settings.clock && state().running_clock() == seat) return probe_turn();
    services_.presence.probe(added.participant, Millis{0});
}

void LiveRoom::publish(Broadcast broadcast, Instant now) {
    bool changed = false;
    bool needs_saving = false;
    bool clocks_set = false;
    DeltaBuilder delta;
    for (Message& message : broadcast) {
        const auto* line = std::get_if<ChatLine>(&message);
        if (line && !add_chat_line(keys_.chat, *line)) continue;
        const Audience::Group group = group_for(message);
        if (group == Audience::unguided && !audience_.has_anyone_in(group)) continue;
        Outgoing outgoing(std::move(message));
        if (const auto* numbered = std::get_if<NumberedEvent>(&outgoing.message)) {
            services_.journal.record(EntryKind::event, state().code, outgoing.json());
            needs_saving = on_event(*numbered) || needs_saving;
            clocks_set = clocks_set || !numbered->clocks.empty();
            changed = true;
            if (audience_.has_anyone_in(Audience::delta_takers))
                delta.add(*numbered, outgoing.json());
        }
        audience_.broadcast(std::move(outgoing), group);
    }
    // Only a checkpoint holds the time of day, which a turn over days is counted from.
    if (needs_saving || (clocks_set && state().settings.days)) save(now);
    if (!delta.empty()) audience_.broadcast_delta(delta.json(room_, now, services_.loop));
    if (changed) send_guided_states(now);
    if (clocks_set && state().settings.clock) probe_turn();
    seat_computers(now);
}

bool LiveRoom::on_event(const NumberedEvent& numbered) {
    const Event& event = numbered.event;
    if (std::holds_alternative<event::Moved>(event)) ++services_.metrics.moves;
    if (!is_routine(event)) ++revision_;
    if (const auto* over = std::get_if<event::Over>(&event)) archive_game(*over);
    if (is_hosted()) services_.host->on_event(state(), event);
    const bool seats_change = std::holds_alternative<event::Left>(event) ||
                              std::holds_alternative<event::Joined>(event) ||
                              std::holds_alternative<event::Started>(event);
    return seats_change && disown_empty_seats();
}

/// A seat that a computer took over stays its player's until that game is cleared away.
bool LiveRoom::disown_empty_seats() {
    bool any = false;
    for (Seat seat; seat.index < state().players.size(); ++seat.index) {
        const Player* player = state().player(seat);
        if (player) evicted_[seat.index].reset();
        const bool empty = player ? player->kind == PlayerKind::computer && state().ply() == 0
                                  : !state().policy.is_reserved(seat) && !evicted_[seat.index];
        if (empty) any = disown(keys_, seat) || any;
    }
    return any;
}

void LiveRoom::archive_game(const event::Over& over) {
    for (Seat seat; seat.index < max_seats; ++seat.index) {
        missed_result_[seat.index] = audience_.at(seat).empty();
    }
    spdlog::info("room {}: game over after {} ({})", state().code,
                 present::counted(state().ply(), "move", "moves"), name_of(over.result.reason));
    if (state().ply() == 0) return;
    ++services_.metrics.games;
    std::string json = archived_game_json(state());
    if (!services_.archive)
        return services_.journal.record(EntryKind::finished_game, state().code, json);
    services_.archive->write([code = state().code, json = std::move(json), link = over.game,
                              players = keys_.players](ArchiveWriter& archive) {
        archive.add_game(code, json, link, players);
    });
}

/// Until the answer comes the lag may be any, so the flag waits for the whole quota.
void LiveRoom::probe_turn() {
    const std::optional<Seat> seat = state().running_clock();
    if (!seat) return;
    for (const SubscriptionPtr& view : audience_.at(*seat)) {
        const Liveness& known = view->participant->liveness();
        if (!known.answers_probes) continue;
        LagCredit& lag = room_.lag(*seat);
        lag.set_round_trip(LagCredit::full_quota + lag_allowance);
        services_.presence.probe(view->participant,
                                 lag.shortfall(known.round_trip.value_or(Millis{0})));
    }
}

void LiveRoom::send_guided_states(Instant now) {
    if (audience_.has_anyone_in(Audience::guided_players)) {
        for (const SubscriptionPtr& player : audience_.seated()) {
            if (Audience::group_of(*player) == Audience::guided_players)
                audience_.send(*player,
                               guided_state(room_, player->sender.seat, now, services_.loop));
        }
    }
    // Spectators may all do the same, so one message serves them all.
    if (audience_.has_anyone_in(Audience::guided_spectators)) {
        audience_.broadcast(Outgoing(guided_state(room_, std::nullopt, now, services_.loop)),
                            Audience::guided_spectators);
    }
}

void LiveRoom::save(Instant now) {
    ++revision_;
    services_.checkpointer.save(*this, now);
}

/// Starts a computer player for each seat that the room has given to one.
void LiveRoom::seat_computers(Instant now) {
    for (Seat seat; seat.index < state().players.size(); ++seat.index) {
        const Player* player = state().player(seat);
        if (player && player->kind == PlayerKind::computer && audience_.at(seat).empty()) {
            admit({services_.computers.new_player(), this, {seat}}, std::nullopt, now);
        }
    }
}

}  // namespace gomoku
