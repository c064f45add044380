#include "room_client.hpp"

#include <algorithm>
#include <utility>

#include "gomoku/room/objection.hpp"

namespace gomoku::client {
namespace {

constexpr Millis pause_when_too_fast{1000};

/// After one of these the relay closes the connection.
bool ends_the_connection(const Refusal& refused) {
    using namespace refusal;
    return is_any(refused, {removed, replaced, forgotten, room_closed, shutting_down, too_large,
                            too_slow, crowded_address});
}

}  // namespace

void RoomClient::connect(Address address, Entry entry, std::optional<Millis> reconnects_for) {
    reset();
    address_ = std::move(address);
    entry_ = std::move(entry);
    reconnects_for_ = reconnects_for;
    open_connections();
}

void RoomClient::reset() {
    problem_.reset();
    outage_.reset();
    connections_.clear();
    seated_again_ = opened_room_ = room_is_gone_ = false;
    clear_model();
}

void RoomClient::clear_model() {
    const bool muted = model_.muted();
    model_ = {};
    model_.set_muted(muted);
    chat_.forget_heard();
}

void RoomClient::set_seats(HeldSeats seats) {
    seats_ = std::move(seats);
    unconfirmed_.reset();
    chat_.take_unconfirmed();
}

bool RoomClient::inside() const {
    return !problem_ && connections_.size() == entry_.connections() &&
           std::ranges::all_of(connections_, &SeatConnection::inside);
}

bool RoomClient::may_return() const {
    if (!problem_) return outage_.has_value();
    return is_temporary(*problem_) || is_refusal(problem_, {refusal::newer_room});
}

bool RoomClient::busy() const {
    return resend_at_ || std::ranges::any_of(connections_, &SeatConnection::busy);
}

bool RoomClient::poll(Instant now, const Session::Listener& listener) {
    if (problem_) return false;
    if (outage_ && outage_->take_due(now)) open_connections();
    bool any = true;
    try {
        any = receive_all(now, listener);
    } catch (const InconsistentRoom& error) {
        problem_ = Failure{Fault::not_a_relay, address_, error.what()};
        clear_model();
    }
    if (resend_at_ && *resend_at_ <= now) resend_dropped();
    if (inside() && !busy()) {
        unconfirmed_.reset();
        chat_.take_unconfirmed();
    }
    return any;
}

std::optional<Refusal> RoomClient::act(const RoomAction& action) {
    if (!inside()) return refusal::not_seated();
    if (auto refused = model_.objection(action)) return refused;
    if (game_action_of(action)) unconfirmed_ = {action, *model_.state()->game};
    if (const auto* line = std::get_if<command::Chat>(&action)) chat_.on_sent(*line);
    const auto seat = model_.seat_for(action);
    for (SeatConnection& connection : connections_) {
        if (connection.seat == seat) connection.send(request_for(action));
    }
    return std::nullopt;
}

void RoomClient::leave() {
    for (const SeatConnection& each : connections_) each.connection().send(command::Leave{});
}

void RoomClient::open_connections() {
    connections_.clear();
    stale_ = false;
    for (const std::string& token : seats_.tokens) {
        connections_.emplace_back(network_, address_, entry_.resume(seats_.room, token));
    }
    if (connections_.empty()) connections_.emplace_back(network_, address_, entry_.first());
}

bool RoomClient::receive_all(Instant now, const Session::Listener& listener) {
    bool any = false;
    // By index, because receiving may open a further connection.
    for (std::size_t index = 0; index < connections_.size(); ++index) {
        for (const Connection::Received& received : connections_[index].connection().receive()) {
            any = true;
            const auto* failure = std::get_if<Failure>(&received);
            if (failure) on_disconnected(*failure, now);
            if (failure || !receive(index, std::get<Response>(received), now, listener))
                return true;
        }
    }
    return any;
}

bool RoomClient::receive(std::size_t index, const Response& response, Instant now,
                         const Session::Listener& listener) {
    if (const auto* unreadable = std::get_if<Unreadable>(&response)) {
        unreadable->is_state ? on_unreadable_state() : resync();
        return !problem_;
    }
    if (const auto* answer = std::get_if<Answer>(&response)) {
        if (const auto* probe = std::get_if<answer::Probe>(answer))
            model_.set_lateness(probe->late);
        return true;
    }
    const auto& message = std::get<Message>(response);
    const auto* refused = std::get_if<Refusal>(&message);
    if (refused && ends_the_connection(*refused)) {
        on_disconnected(*refused, now);
    } else if (refused && !connections_[index].inside) {
        on_refused_entry(connections_[index], *refused);
    } else if (refused && stale_ && is_any(*refused, {refusal::needs_version_2})) {
        // This relay has no `sync`, but it sends the state to whoever comes back.
        on_disconnected(Failure{Fault::lost, address_}, now);
    } else {
        on_message(index, message, now, listener);
        return true;
    }
    return false;
}

void RoomClient::on_message(std::size_t index, const Message& message, Instant now,
                            const Session::Listener& listener) {
    SeatConnection& from = connections_[index];
    if (const auto* pong = std::get_if<Pong>(&message)) return from.on_pong(*pong);
    if (const auto* refused = std::get_if<Refusal>(&message);
        refused && is_any(*refused, {refusal::rate_limited})) {
        resend_at_ = now + pause_when_too_fast;
    }
    if (const auto* seated = std::get_if<Seated>(&message)) {
        on_seated(index, *seated);
        if (entry_.is_opponent(index)) return;
    }
    // Every connection brings each chat line, which has no number to tell the copies by.
    if (const auto* line = std::get_if<ChatLine>(&message)) {
        if (index > 0) return;
        chat_.on_heard(*line);
    }

    const bool entered =
        std::holds_alternative<Snapshot>(message) && !std::exchange(from.inside, true);
    const bool is_new = apply(message, entered, now);
    if (entered) on_entered();
    if (!is_new && !entered) return;

    const auto* numbered = std::get_if<NumberedEvent>(&message);
    const auto* offered = numbered ? std::get_if<event::Offered>(&numbered->event) : nullptr;
    if (offered && model_.shares_screen()) accept_at_own_seats(offered->kind);
    listener(message);
    if (entered && index == 0) catch_up_on_chat(std::get<Snapshot>(message), now, listener);
}

void RoomClient::on_seated(std::size_t index, const Seated& seated) {
    SeatConnection& connection = connections_[index];
    connection.seat = seated.seat;
    seat_is_new_ = index >= seats_.tokens.size() && !seated.again;
    seated_again_ = seated_again_ || seated.again;
    seats_.room = seated.room;
    seats_.tokens.resize(std::max(seats_.tokens.size(), index + 1));
    seats_.tokens[index] = seated.token;
}

void RoomClient::catch_up_on_chat(const Snapshot& state, Instant now,
                                  const Session::Listener& listener) {
    for (const ChatLine& line : chat_.unheard(state.chat)) {
        chat_.on_heard(line);
        if (model_.apply(Message(line), now)) listener(line);
    }
    for (const command::Chat& line : chat_.take_unconfirmed())
        connections_.front().send(Action(line));
}

/// Returns whether the model has changed.
bool RoomClient::apply(const Message& message, bool entered, Instant now) {
    if (std::holds_alternative<Snapshot>(message)) {
        if (std::exchange(stale_, false) || (entered && outage_)) model_.forget_room();
    }
    if (!std::holds_alternative<NumberedEvent>(message) || !model_.state()) {
        return model_.apply(message, now);
    }
    try {
        return !stale_ && model_.apply(message, now);
    } catch (const InconsistentRoom&) {
        resync();
        return false;
    }
}

void RoomClient::on_entered() {
    if (connections_.size() < entry_.connections()) {
        connections_.emplace_back(network_, address_,
                                  entry_.further(connections_.size(), seats_.room));
    }
    outage_.reset();
    resend_unconfirmed_move();
}

void RoomClient::on_refused_entry(SeatConnection& connection, const Refusal& refused) {
    const bool resumed = !seats_.tokens.empty();
    room_is_gone_ = is_any(refused, {refusal::no_such_room});
    if (is_any(refused, {refusal::taken_over})) set_seats({});
    if (const auto next = resumed ? std::nullopt : entry_.after(refused)) {
        opened_room_ = std::holds_alternative<command::Create>(*next);
        connection.connection().send(*next);
    } else if (resumed && is_any(refused, {refusal::no_such_room, refusal::bad_token})) {
        set_seats({});
        problem_ = refusal::bad_token();
    } else {
        problem_ = is_any(refused, {refusal::newer_room}) ? refusal::newer_room() : refused;
    }
}

void RoomClient::on_disconnected(Problem problem, Instant now) {
    const bool gives_up =
        !reconnects_for_ || (outage_ && now - outage_->began() > *reconnects_for_);
    if (!model_.state() || gives_up || !is_temporary(problem)) {
        if (std::holds_alternative<Refusal>(problem) && !is_temporary(problem)) set_seats({});
        problem_ = std::move(problem);
        return;
    }
    if (!outage_) outage_.emplace(now);
    outage_->on_failure(now);
    connections_.clear();
}

/// A seat that we could never play is given back. One with a game in it waits for an upgrade.
void RoomClient::on_unreadable_state() {
    if (seat_is_new_ && !model_.state()) {
        leave();
        set_seats({});
    }
    fail(refusal::newer_room());
}

void RoomClient::resync() {
    if (!std::exchange(stale_, true)) connections_.front().send(command::Sync{});
}

/// People who share a screen agree aloud before one of them presses the button.
void RoomClient::accept_at_own_seats(OfferKind kind) {
    const command::Accept accept{kind};
    for (SeatConnection& connection : connections_) {
        if (!objection(*model_.state(), connection.seat, accept)) connection.send(accept);
    }
}

void RoomClient::resend_dropped() {
    resend_at_.reset();
    if (!inside()) return;
    if (std::exchange(stale_, false)) resync();
    resend_unconfirmed_move();
    for (SeatConnection& connection : connections_) {
        if (connection.busy()) connection.ping();
    }
}

void RoomClient::resend_unconfirmed_move() {
    const auto move = std::exchange(unconfirmed_, std::nullopt);
    if (move && model_.state()->game == move->game) act(move->action);
}

}  // namespace gomoku::client
