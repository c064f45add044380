#include "session_parts.hpp"

#include <utility>

#include "gomoku/client/wording.hpp"

namespace gomoku::client {
namespace {

Refusal old_relay_notice(std::string text) {
    return {std::string(refusal::needs_version_2.code), std::move(text)};
}

}  // namespace

bool Session::Parts::stays_seated() const {
    if (plan.needs_own_relay()) return false;
    if (seat_kept || abandoned) return seat_kept;
    const RoomState* state = client.model().state();
    // A club's seat is reserved for us until its game is decided.
    if (!plan.key.empty() || (state && !state->policy.club.empty())) return true;
    if (!is_player()) return false;
    // Without a state we cannot tell what leaving would resign.
    if (!state || !client.inside()) return true;
    return state->settings.days || (client.seated_again() && !state->game);
}

void Session::Parts::take_over(const SavedSession::Contents& saved) {
    if (const std::filesystem::path continues = plan.continues; !continues.empty()) {
        plan = saved.plan;
        plan.continues = continues;
    }
    room = saved.plan.room;
    token = saved.tokens.front();
    seat = saved.seat;
    client.set_seats({room, saved.tokens});
    client.model().set_muted(saved.muted);
    identity.set_second_player(saved.second_player);
    lookup.remember(saved.game, saved.preview && saved.preview->status == Status::over);
}

Credentials Session::Parts::credentials() {
    identity.release();
    if (!plan.key.empty()) return {plan.key, attempt, true};
    if (!is_player()) return {};
    files.attempt([&] {
        if (plan.intent == Intent::watch) {
            identity.prepare_to_watch(plan.address);
        } else if (holds_seats()) {
            identity.prepare_to_resume(plan.address, room, !client.seats().tokens.front().empty());
        } else if (plan.intent == Intent::create && plan.room.empty()) {
            identity.prepare_to_create(plan.address);
        } else {
            identity.prepare_to_join(plan.address, plan.room);
        }
    });
    return {identity.key(), attempt, true};
}

void Session::Parts::start() {
    client.reset();
    relay.reset();
    lookup.cancel();
    if (!holds_seats()) lookup.remember("", false);
    if (plan.intent != Intent::watch && plan.key.empty()) files.create();
    try {
        if (plan.machine && !engine)
            engine = std::make_unique<EnginePlayer>(network, *plan.machine);
        if (plan.needs_own_relay())
            relay = std::make_unique<EmbeddedRelay>(plan, options, files.folder());
        client.connect(
            relay ? relay->address() : plan.address,
            Entry(plan, engine ? std::optional(engine->name()) : std::nullopt, credentials()),
            relay ? std::nullopt : std::optional(options.reconnects_for));
        client.model().set_reserved_for(plan.reserved_for);
    } catch (const engine::ExternalEngineFailure& failure) {
        client.fail(engine_refusal(failure));
    } catch (const std::runtime_error& error) {
        client.fail(Failure{Fault::cannot_host, plan.address, error.what()});
    }
}

void Session::Parts::start_as(Intent intent) {
    plan.intent = intent;
    plan.room = room;
    plan.continues.clear();
    plan.resume_only = false;
    seat.reset();
    client.set_seats({});
    files.delete_seats();
    start();
}

std::optional<Refusal> Session::Parts::take_notice() {
    return notice ? std::exchange(notice, std::nullopt) : files.take_failure();
}

void Session::Parts::save_seats() {
    const RoomModel& model = client.model();
    if (!holds_seats() || !model.state()) return;
    Plan resumable = plan;
    resumable.address.port = client.address().port;
    resumable.room = client.seats().room;
    files.save_seats({std::move(resumable), client.seats().tokens, lookup.game(), seat,
                      preview_of(*model.state(), seat.value_or(Seat{})),
                      identity.is_second_player(), seat_kept || model.state()->settings.days,
                      model.muted()});
}

void Session::Parts::save_after(const Message& message) {
    const RoomModel& model = client.model();
    const bool is_state = std::holds_alternative<Snapshot>(message);
    const auto* numbered = std::get_if<NumberedEvent>(&message);
    if (!is_state && !numbered) return;
    const RoomState& state = *model.state();
    const bool opened_by_us =
        (plan.intent == Intent::create || client.opened_room()) && !client.seated_again();
    // The first release ignores a setting that it does not know.
    const bool ignored = (plan.settings.days && !state.settings.days) ||
                         (plan.settings.position && !state.settings.position);
    if (is_state && opened_by_us && ignored) {
        client.leave();
        client.set_seats({});
        return client.fail(old_relay_refusal());
    }
    notice_ignored_choices(opened_by_us);
    if (is_state) {
        room = state.code;
        page = model.page();
        attempt = random_text(max_id_length);
    }
    if (is_state && holds_seats() && !model.is_spectator()) {
        token = client.seats().tokens.front();
        seat = model.own_seats().front();
        files.attempt([&] { identity.on_state(room, !state.game, page); });
    }
    if (is_player() && is_state && lookup.is_open() && lookup.game() != state.game_id)
        fetch_last_game();
    lookup.remember(state.game_id, state.result.has_value());
    if (client.inside()) save_seats();
    const bool ends = numbered && std::holds_alternative<event::Over>(numbered->event);
    if ((ends || is_state) && state.result)
        files.save_record(model, token, ExitReason::as_it_stands);
}

/// The first release knows neither an opener nor a new level, and plays on without.
void Session::Parts::notice_ignored_choices(bool opened_by_us) {
    const RoomState& state = *client.model().state();
    const auto opener = std::exchange(wanted_opener, std::nullopt);
    if (opened_by_us && opener.value_or(Opener::creator) != Opener::creator &&
        !state.settings.opener)
        notice = old_relay_notice(tr("This relay is too old to let you choose who moves first."));
    const auto level = state.turn() ? std::exchange(wanted_level, std::nullopt) : std::nullopt;
    if (level && level != client.model().computer_level())
        notice = old_relay_notice(tr("This relay is too old to change the level between games."));
}

void Session::Parts::fetch_last_game() {
    lookup.fetch(network, plan.address, key());
}

void Session::Parts::on_problem(bool held_seats) {
    const bool lost_seats = held_seats && !holds_seats();
    if (lost_seats) files.delete_seats();
    if (is_player() && is_refused({refusal::forgotten})) {
        files.attempt([&] {
            PlayerKeys(options.keeps_keys_in).sign_out(plan.address, options.keeps_games_in);
        });
    }
    const bool was_watching = plan.intent == Intent::watch && client.model().state();
    const bool gone = is_refused({refusal::bad_token, refusal::room_closed, refusal::taken_over}) ||
                      client.room_is_gone();
    if (!gone || !(lost_seats || was_watching)) return;
    is_player() && lookup.is_open() ? fetch_last_game() : on_nothing_to_show();
}

void Session::Parts::on_nothing_to_show() {
    const RoomState* state = client.model().state();
    // The plan only happened to match a saved seat, which is gone, so enter as it says.
    const bool matched_by_plan = !state && is_refused({refusal::bad_token});
    const bool awaited_pairing =
        is_player() && plan.intent == Intent::play && plan.room.empty() && state && !state->game;
    if (!is_continued() && (matched_by_plan || awaited_pairing)) {
        identity.set_second_player(false);
        start();
    } else if (is_player() && (client.room_is_gone() || is_refused({refusal::bad_token}))) {
        client.fail(seat_gone_refusal(client.room_is_gone()));
    }
}

bool Session::Parts::poll_lookup(Instant now) {
    const auto query = lookup.poll();
    if (!query) return false;
    auto games = query->answers<answer::FetchedGame>();
    const bool shown = !games.empty() && show_fetched(std::move(games.front()), now);
    if (!shown && client.problem() && !holds_seats()) on_nothing_to_show();
    return true;
}

/// If we are still in the room, which has moved on to another game, it is only a notice.
bool Session::Parts::show_fetched(answer::FetchedGame fetched, Instant now) {
    fetched.state.room = room;
    fetched.state.game = fetched.game;
    RoomModel model;
    try {
        if (const auto ours = fetched.seat ? fetched.seat : seat)
            model.apply(Message(Seated{room, *ours}), now);
        model.apply(Message(fetched.state), now);
    } catch (const InconsistentRoom&) {
        return false;
    }
    if (!model.state()->result) return false;
    files.save_record(model, token, ExitReason::as_it_stands);
    if (!client.problem() || holds_seats()) {
        const auto served = served_page(plan.address, page);
        notice = missed_game_notice(model, served ? gomoku::game_link(*served, fetched.game) : "");
        return true;
    }
    client.model() = std::move(model);
    client.fail(ended_while_away_refusal());
    return true;
}

}  // namespace gomoku::client
