#include "gomoku/client/session.hpp"

#include <utility>

#include "gomoku/client/wording.hpp"

#include "session_parts.hpp"

namespace gomoku::client {

Session::Session(Network& network, Plan plan, SessionOptions options)
    : parts_(new Parts{network, std::move(plan), std::move(options)}) {
    if (const SavedSession::Contents* saved = parts_->files.claim(parts_->plan)) {
        parts_->take_over(*saved);
    } else if (!parts_->plan.continues.empty()) {
        parts_->client.fail(refusal::replaced());
        return;
    } else if (parts_->plan.resume_only) {
        // The key stands in for the token.
        parts_->client.set_seats({parts_->room, {""}});
    }
    parts_->start();
}

Session::~Session() {
    SessionFiles& files = parts_->files;
    RoomClient& client = parts_->client;
    std::unique_ptr<EmbeddedRelay>& relay = parts_->relay;
    const bool keep = keeps_game();
    const bool stays = parts_->stays_seated();
    const bool goes_on =
        relay ? keep : stays && (inside() || (model().state() && model().state()->settings.days));
    if (model().state() && model().state()->turn() && !goes_on) {
        files.save_record(model(), parts_->token,
                          keep                 ? ExitReason::cut_off
                          : !relay && inside() ? ExitReason::giving_up
                                               : ExitReason::as_it_stands);
    }
    if (!relay && !client.problem() && !stays) client.leave();
    if (keep && (relay || stays)) parts_->save_seats();
    if (relay && !keep) relay->relay().stop_for_good();
    relay.reset();
    if (!keep) files.delete_seats();
    if (!model().state()) files.mark_unreachable();
}

const Plan& Session::plan() const {
    return parts_->plan;
}

const RoomModel& Session::model() const {
    return parts_->client.model();
}

const std::optional<Problem>& Session::problem() const {
    // What to say of a lost seat depends on the game that is being fetched.
    static const std::optional<Problem> not_yet;
    return parts_->lookup.is_fetching() ? not_yet : parts_->client.problem();
}

bool Session::inside() const {
    return parts_->client.inside();
}

bool Session::reconnecting() const {
    return parts_->client.reconnecting();
}

bool Session::busy() const {
    return parts_->client.busy();
}

bool Session::may_watch_instead() const {
    return parts_->is_refused({refusal::room_full, refusal::taken_over});
}

std::vector<Address> Session::hosted_at() const {
    return parts_->relay ? parts_->relay->hosted_at() : std::vector<Address>();
}

std::optional<std::string> Session::invitation() const {
    if (!model().state() || !model().state()->policy.club.empty()) return std::nullopt;
    const Address here = hosted_at().empty() ? parts_->client.address() : hosted_at().front();
    const auto page = served_page(here, model().page());
    return page ? std::optional(invitation_link(*page, model().state()->code)) : std::nullopt;
}

bool Session::keeps_game() const {
    if (parts_->files.folder().empty() || !parts_->holds_seats() || parts_->abandoned) return false;
    const RoomState* state = model().state();
    if (state && state->result) return false;
    if (plan().needs_own_relay()) return !state || state->ply() > 0;
    // A seat asked for by key has no token, and nothing saved, until the relay has given it.
    if (plan().resume_only && parts_->token.empty()) return false;
    return parts_->stays_seated() || parts_->client.may_return();
}

std::optional<std::string> Session::game_link() const {
    const RoomState* state = model().state();
    if (plan().needs_own_relay() || !state || !state->result || state->game_id.empty())
        return std::nullopt;
    const auto page = served_page(plan().address, parts_->page);
    return page ? std::optional(gomoku::game_link(*page, state->game_id)) : std::nullopt;
}

bool Session::opened_room() const {
    return parts_->client.opened_room() && !parts_->client.seated_again();
}

bool Session::may_sit() const {
    return inside() && model().is_spectator() && model().state()->has_open_seat();
}

bool Session::may_sit_as_second_player() const {
    return inside() && parts_->client.seated_again() && model().state()->has_open_seat();
}

bool Session::may_retry() const {
    if (!parts_->is_player() || parts_->holds_seats()) return true;
    return !parts_->is_continued() &&
           !parts_->is_refused({refusal::removed, refusal::taken_over, refusal::forgotten}) &&
           !(plan().intent == Intent::watch && model().state() &&
             (parts_->client.room_is_gone() || parts_->is_refused({refusal::room_closed})));
}

bool Session::poll(Instant now, const Listener& listener) {
    const bool fetched = parts_->poll_lookup(now);
    if (parts_->client.problem()) return fetched;
    try {
        if (parts_->relay) parts_->relay->relay().check();
    } catch (const StorageError& error) {
        parts_->client.fail(Failure{Fault::cannot_host, parts_->client.address(), error.what()});
        return true;
    }
    const bool held_seats = parts_->holds_seats();
    const bool any = parts_->client.poll(now, [&](const Message& message) {
        parts_->save_after(message);
        listener(message);
    }) || fetched;
    if (parts_->client.problem()) parts_->on_problem(held_seats);
    if (!inside() || busy()) return any;
    std::optional<Refusal> notice = parts_->take_notice();
    if (notice) listener(*notice);
    if (!notice && parts_->engine)
        parts_->notice = parts_->engine->play(parts_->client, !is_offline(), now);
    return any || notice;
}

std::optional<Refusal> Session::act(const RoomAction& action) {
    const auto* offer = std::get_if<command::Offer>(&action);
    if (offer && !model().objection(action)) parts_->wanted_level = offer->level;
    const auto* line = std::get_if<command::Chat>(&action);
    if (line && line->id.empty() && parts_->is_player())
        return parts_->client.act(command::Chat{line->text, random_text(max_id_length / 2)});
    return parts_->client.act(action);
}

void Session::set_muted(bool muted) {
    parts_->client.model().set_muted(muted);
    if (inside()) parts_->save_seats();
}

void Session::refuse_rematches() {
    if (parts_->engine) parts_->engine->refuse_rematches();
}

void Session::abandon() {
    parts_->abandoned = true;
}

void Session::keep_seat() {
    parts_->seat_kept = true;
}

bool Session::give_up(Millis patience) {
    const auto now = [] { return std::chrono::steady_clock::now(); };
    const auto in_play = [&] { return model().state() && !model().objection(command::Resign{}); };
    const Instant deadline = now() + patience;
    if (in_play() &&
        !act(model().may_claim_win() ? RoomAction(command::Claim{}) : command::Resign{})) {
        while (in_play() && inside() && now() < deadline) {
            parts_->network.wait(-1, Millis{20});
            poll(now(), [](const Message&) {});
        }
    }
    in_play() ? keep_seat() : abandon();
    return !in_play();
}

void Session::retry() {
    if (!may_retry()) return;
    // A relay of our own that kept nothing has forgotten our seats.
    if (plan().needs_own_relay() && parts_->files.folder().empty()) parts_->client.set_seats({});
    if (!parts_->holds_seats()) {
        parts_->plan.continues.clear();
        parts_->identity.set_second_player(false);
    }
    parts_->start();
}

void Session::watch_instead() {
    parts_->start_as(Intent::watch);
}

void Session::sit() {
    parts_->identity.set_second_player(!model().is_spectator());
    parts_->start_as(Intent::join);
}

}  // namespace gomoku::client
