#include "gomoku/client/session.hpp"

#include <utility>

#include "gomoku/client/wording.hpp"

#include "embedded_relay.hpp"
#include "engine_player.hpp"
#include "room_client.hpp"
#include "session_files.hpp"

namespace gomoku::client {

struct Session::Parts {
    Network& network;
    Plan plan;
    SessionOptions options;

    SessionFiles files{options};
    std::unique_ptr<EmbeddedRelay> relay{};
    std::unique_ptr<EnginePlayer> engine{};
    RoomClient client{network};
    /// Held back until the relay has answered the resignation that it caused.
    std::optional<Refusal> engine_failure{};
    bool abandoned = false;

    std::optional<Refusal> take_notice() {
        return engine_failure ? std::exchange(engine_failure, std::nullopt) : files.take_failure();
    }

    bool holds_seats() const { return !client.seats().tokens.empty(); }

    bool is_refused(const refusal::Fixed& kind) const {
        const auto* refused = client.problem() ? std::get_if<Refusal>(&*client.problem()) : nullptr;
        return refused && refused->code == kind.code;
    }

    void start() {
        client.reset();
        relay.reset();
        if (plan.intent != Intent::watch) files.create();
        try {
            if (plan.machine && !engine)
                engine = std::make_unique<EnginePlayer>(network, *plan.machine);
            if (plan.needs_own_relay())
                relay = std::make_unique<EmbeddedRelay>(plan, options, files.folder());
            client.connect(relay ? relay->address() : plan.address,
                           Entry(plan, engine ? std::optional(engine->name()) : std::nullopt),
                           relay ? std::nullopt : std::optional(options.reconnects_for));
        } catch (const engine::ExternalEngineFailure& failure) {
            client.fail(engine_refusal(failure));
        } catch (const std::runtime_error& error) {
            client.fail(Failure{Fault::cannot_host, plan.address, error.what()});
        }
    }

    void save_after(const Message& message) {
        const bool is_state = std::holds_alternative<Snapshot>(message);
        if (is_state && client.inside()) {
            Plan resumable = plan;
            resumable.address.port = client.address().port;
            files.save_seats(std::move(resumable), client.seats());
        }
        const auto* numbered = std::get_if<NumberedEvent>(&message);
        const bool ends = numbered && std::holds_alternative<event::Over>(numbered->event);
        if ((ends || is_state) && client.model().state()->result) {
            files.save_record(client.model(), client.seats(), ExitReason::as_it_stands);
        }
    }

    void on_seats_lost() {
        files.delete_seats();
        // The plan only happened to match a saved seat, which is gone, so enter as it says.
        const bool matched_by_plan = !client.model().state() && plan.continues.empty();
        if (matched_by_plan && is_refused(refusal::bad_token)) start();
    }
};

Session::Session(Network& network, Plan plan, SessionOptions options)
    : parts_(new Parts{network, std::move(plan), std::move(options)}) {
    const std::filesystem::path continues = parts_->plan.continues;
    const SavedSession::Contents* saved = parts_->files.claim(parts_->plan);
    if (saved) parts_->client.set_seats({saved->plan.room, saved->tokens});
    if (saved && !continues.empty()) {
        parts_->plan = saved->plan;
        parts_->plan.continues = continues;
    }
    saved || continues.empty() ? parts_->start() : parts_->client.fail(refusal::replaced());
}

Session::~Session() {
    SessionFiles& files = parts_->files;
    RoomClient& client = parts_->client;
    std::unique_ptr<EmbeddedRelay>& relay = parts_->relay;
    const bool keep = keeps_game();
    if (model().state() && model().state()->turn() && !(keep && relay)) {
        files.save_record(model(), client.seats(),
                          keep                 ? ExitReason::cut_off
                          : !relay && inside() ? ExitReason::giving_up
                                               : ExitReason::as_it_stands);
    }
    if (!relay && !problem()) client.leave();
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
    return parts_->client.problem();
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
    return parts_->is_refused(refusal::room_full);
}

std::vector<Address> Session::hosted_at() const {
    return parts_->relay ? parts_->relay->hosted_at() : std::vector<Address>();
}

std::optional<std::string> Session::invitation() const {
    if (!model().state()) return std::nullopt;
    const Address here = hosted_at().empty() ? parts_->client.address() : hosted_at().front();
    const auto page =
        canonical_page_url(model().page() == page_is_here ? page_url(here) : model().page());
    return page ? std::optional(invitation_link(*page, model().state()->code)) : std::nullopt;
}

bool Session::keeps_game() const {
    if (parts_->files.folder().empty() || !parts_->holds_seats() || parts_->abandoned) return false;
    const RoomState* state = model().state();
    if (state && state->result) return false;
    if (plan().needs_own_relay()) return !state || state->ply() > 0;
    return parts_->client.may_return();
}

bool Session::poll(Instant now, const Listener& listener) {
    if (problem()) return false;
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
    });
    if (held_seats && !parts_->holds_seats()) parts_->on_seats_lost();
    if (!inside() || busy()) return any;
    std::optional<Refusal> notice = parts_->take_notice();
    if (notice) listener(*notice);
    if (!notice && parts_->engine)
        parts_->engine_failure = parts_->engine->play(parts_->client, !is_offline(), now);
    return any || notice;
}

std::optional<Refusal> Session::act(const Action& action) {
    return parts_->client.act(action);
}

void Session::set_muted(bool muted) {
    parts_->client.model().set_muted(muted);
}

void Session::abandon() {
    parts_->abandoned = true;
}

void Session::retry() {
    // A relay of our own that kept nothing has forgotten our seats.
    if (plan().needs_own_relay() && parts_->files.folder().empty()) parts_->client.set_seats({});
    if (!parts_->holds_seats()) parts_->plan.continues.clear();
    parts_->start();
}

void Session::watch_instead() {
    parts_->plan.intent = Intent::watch;
    parts_->start();
}

}  // namespace gomoku::client
