// How a session gets into its room, gets back in, and ends.

#include <algorithm>
#include <random>
#include <utility>

#include "gomoku/client/session.hpp"
#include "gomoku/client/wording.hpp"

#include "embedded_relay.hpp"
#include "engine_player.hpp"

namespace gomoku::client {
namespace {

constexpr Millis first_back_off{200};
constexpr Millis longest_back_off{4000};

std::optional<std::string> unless_empty(const std::string& text) {
    return text.empty() ? std::nullopt : std::optional(text);
}

/// Whether our seat may still be there, and trying again could help.
bool may_pass(const Problem& problem) {
    if (const auto* failure = std::get_if<Failure>(&problem))
        return failure->fault <= Fault::no_tls;
    const std::string& code = std::get<Refusal>(problem).code;
    return code == refusal::shutting_down.code || code == refusal::too_slow.code ||
           code == refusal::crowded_address.code;
}

/// So that a restarted relay does not get all its clients back in the same instant.
Millis spread(Millis time) {
    return time / 2 + Millis{std::random_device()() % (time.count() / 2 + 1)};
}

}  // namespace

Session::Session(Network& network, Plan plan, SessionOptions options)
    : network_(network), plan_(std::move(plan)), habits_(std::move(options)) {
    find_ticket();
    if (!problem_) begin();
}

Session::~Session() {
    const bool keep = keeps_game();
    if (model_.state() && model_.state()->turn() && !(keep && own_relay_)) {
        keep_record(keep                      ? ExitReason::cut_off
                    : !own_relay_ && inside() ? ExitReason::giving_up
                                              : ExitReason::as_it_stands);
    }
    if (!own_relay_ && !problem_) {
        for (const Line& line : lines_) line.connection->send(command::Leave{});
    }
    if (own_relay_ && !keep) own_relay_->relay().stop_for_good();
    own_relay_.reset();
    if (!keep) forget_seats();
    if (ticket_ && !model_.state()) ticket_->put_behind_others();
}

bool Session::keeps_game() const {
    if (!ticket_ || tokens_.empty() || abandoned_) return false;
    const RoomState* state = model_.state();
    if (state && state->result) return false;
    if (plan_.needs_own_relay()) return !state || state->ply() > 0;
    return reconnecting() || (problem_ && may_pass(*problem_));
}

void Session::retry() {
    // A relay of our own that kept nothing has forgotten our seats.
    if (plan_.needs_own_relay() && !ticket_) forget_seats();
    if (tokens_.empty()) plan_.continues.clear();
    begin();
}

void Session::watch_instead() {
    plan_.intent = Intent::watch;
    begin();
}

void Session::find_ticket() {
    const std::filesystem::path asked_for = plan_.continues;
    if (!asked_for.empty()) {
        ticket_ = SavedSession::claim(asked_for);
        if (!ticket_) problem_ = refusal::replaced();
        if (ticket_) plan_ = ticket_->contents().plan;
    } else if (!habits_.keeps_games_in.empty()) {
        ticket_ = SavedSession::claim_latest(habits_.keeps_games_in, &plan_);
    }
    if (!ticket_) return;
    plan_.continues = asked_for;
    code_ = ticket_->contents().plan.room;
    tokens_ = ticket_->contents().tokens;
}

void Session::begin() {
    problem_.reset();
    outage_.reset();
    lines_.clear();
    own_relay_.reset();
    model_ = {};
    address_ = plan_.address;
    try {
        if (!ticket_ && !habits_.keeps_games_in.empty() && plan_.intent != Intent::watch) {
            ticket_ = SavedSession::issue(habits_.keeps_games_in);
        }
    } catch (const StorageError& error) {
        remark_ = storage_refusal(error.what());
    }
    try {
        if (plan_.machine && !pilot_)
            pilot_ = std::make_unique<EnginePlayer>(network_, *plan_.machine);
        if (plan_.needs_own_relay()) {
            own_relay_ =
                std::make_unique<EmbeddedRelay>(plan_, habits_, ticket_ ? ticket_->folder() : "");
            address_ = own_relay_->address();
        }
        open_lines();
    } catch (const engine::ExternalEngineFailure& failure) {
        problem_ = engine_refusal(failure);
    } catch (const std::runtime_error& error) {
        problem_ = Failure{Fault::cannot_host, address_, error.what()};
    }
}

void Session::open_lines() {
    lines_.clear();
    for (const std::string& token : tokens_) open_line(command::Resume{code_, token});
    if (tokens_.empty()) open_line(entry_command());
}

void Session::open_line(const Command& first) {
    lines_.push_back({std::make_unique<Connection>(network_, address_)});
    lines_.back().connection->send(first);
}

Command Session::entry_command() const {
    const bool bot = is_piloted(0);
    const std::string name = bot && plan_.name.empty() ? pilot_->name() : plan_.name;
    switch (plan_.intent) {
        case Intent::play:
        case Intent::join: return command::Join{name, unless_empty(plan_.room), bot};
        case Intent::watch: return command::Watch{name, plan_.room};
        case Intent::share_screen: {
            const bool alone = lines_wanted() == (pilot_ ? 2U : 1U);
            return command::Create{alone ? name : "", std::nullopt, plan_.settings};
        }
        case Intent::create:
        case Intent::host: break;
    }
    return command::Create{name, unless_empty(plan_.room), plan_.settings, bot};
}

std::size_t Session::lines_wanted() const {
    return is_offline() ? plan_.settings.seats - plan_.settings.computers : 1;
}

void Session::on_seated(std::size_t index, const Seated& seated) {
    lines_[index].seat = seated.seat;
    if (index < tokens_.size()) return;
    code_ = seated.room;
    tokens_.push_back(seated.token);
}

void Session::on_entered() {
    if (lines_.size() < lines_wanted()) {
        const bool bot = is_piloted(lines_.size());
        open_line(command::Join{bot ? pilot_->name() : "", code_, bot});
    }
    outage_.reset();
    if (inside()) save_ticket();
    resend_move_in_doubt();
}

void Session::on_turned_away(Line& line, const Refusal& refused) {
    const bool seat_is_gone =
        refused.code == refusal::no_such_room.code || refused.code == refusal::bad_token.code;
    const bool may_open = plan_.intent == Intent::play && tokens_.empty();
    if (may_open && refused.code == refusal::no_such_room.code) {
        const auto join = std::get<command::Join>(entry_command());
        line.connection->send(command::Create{join.name, join.room, plan_.settings, join.bot});
    } else if (may_open && refused.code == refusal::room_exists.code) {
        // The friend opened it in that same moment.
        line.connection->send(entry_command());
    } else if (seat_is_gone && !tokens_.empty()) {
        // A ticket that nobody asked for must not stand in the way of what they did ask for.
        const bool unasked = !model_.state() && plan_.continues.empty();
        forget_seats();
        unasked ? begin() : void(problem_ = refusal::bad_token());
    } else {
        problem_ = refused;
    }
}

void Session::on_trouble(Problem problem, Instant now) {
    const bool was_inside = model_.state() != nullptr;
    if (!was_inside || own_relay_ || !may_pass(problem) ||
        (outage_ && now - outage_->began > habits_.reconnects_for)) {
        if (std::holds_alternative<Refusal>(problem) && !may_pass(problem)) forget_seats();
        problem_ = std::move(problem);
        return;
    }
    if (!outage_) outage_ = Outage{now};
    outage_->back_off = std::clamp(2 * outage_->back_off, first_back_off, longest_back_off);
    outage_->next_try = now + spread(outage_->back_off);
    lines_.clear();
}

void Session::save_ticket() {
    if (!ticket_) return;
    Plan plan = plan_;
    plan.room = code_;
    if (own_relay_) plan.address.port = address_.port;
    try {
        ticket_->save({plan, tokens_});
    } catch (const StorageError& error) {
        remark_ = storage_refusal(error.what());
    }
}

void Session::keep_record(ExitReason reason) {
    if (habits_.keeps_records_in.empty()) return;
    try {
        keep_game(habits_.keeps_records_in, model_, tokens_.empty() ? "" : tokens_.front(), reason);
    } catch (const StorageError& error) {
        remark_ = storage_refusal(error.what());
    }
}

void Session::forget_seats() {
    tokens_.clear();
    in_flight_.reset();
    if (ticket_) std::move(*ticket_).destroy();
    ticket_.reset();
}

}  // namespace gomoku::client
