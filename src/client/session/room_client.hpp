#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gomoku/client/session.hpp"

#include "chat_history.hpp"
#include "client/net/backoff.hpp"
#include "entry.hpp"
#include "seat_connection.hpp"

namespace gomoku::client {

struct HeldSeats {
    std::string room;
    /// One for each connection.
    std::vector<std::string> tokens;
};

/// Keeps a model in step with a room on a relay, through lost connections and messages that it
/// cannot read. It knows no file, engine or relay of our own, and ending it leaves nothing.
class RoomClient {
public:
    explicit RoomClient(Network& network) : network_(network) {}

    /// Starts over: takes back the seats that it holds, or else enters. Without `reconnects_for`,
    /// a lost connection is a problem at once.
    void connect(Address address, Entry entry, std::optional<Millis> reconnects_for);
    /// Drops the connections and the model. The seats are still held.
    void reset();
    void fail(Problem problem) { problem_ = std::move(problem); }

    const HeldSeats& seats() const { return seats_; }
    void set_seats(HeldSeats seats);

    const Address& address() const { return address_; }
    RoomModel& model() { return model_; }
    const RoomModel& model() const { return model_; }
    const std::optional<Problem>& problem() const { return problem_; }
    bool inside() const;
    bool reconnecting() const { return outage_ && !problem_; }
    /// Whether we are out of touch for a reason that leaves the seats ours.
    bool may_return() const;
    bool busy() const;
    /// The relay said that our key had this seat already.
    bool seated_again() const { return seated_again_; }
    /// We asked to join a room that did not exist, and so opened it.
    bool opened_room() const { return opened_room_; }
    /// The relay said that our room does not exist.
    bool room_is_gone() const { return room_is_gone_; }

    /// These are as in `Session`.
    bool poll(Instant now, const Session::Listener& listener);
    std::optional<Refusal> act(const RoomAction& action);

    /// The connection of the engine that plays for us, or against us. We must be inside.
    SeatConnection& engine_connection() { return connections_.back(); }
    /// Gives up the seats, which resigns a game in play.
    void leave();

private:
    struct UnconfirmedMove {
        RoomAction action;
        Game game;
    };

    void open_connections();
    bool receive_all(Instant now, const Session::Listener& listener);
    /// Returns false if the connections have been dropped, or have nothing more to give.
    bool receive(std::size_t index, const Response& response, Instant now,
                 const Session::Listener& listener);
    void on_message(std::size_t index, const Message& message, Instant now,
                    const Session::Listener& listener);
    bool apply(const Message& message, bool entered, Instant now);
    void on_seated(std::size_t index, const Seated& seated);
    void catch_up_on_chat(const Snapshot& state, Instant now, const Session::Listener& listener);
    void clear_model();
    void on_entered();
    void on_refused_entry(SeatConnection& connection, const Refusal& refused);
    void on_disconnected(Problem problem, Instant now);
    void on_unreadable_state();
    void resync();
    void accept_at_own_seats(OfferKind kind);
    void resend_dropped();
    void resend_unconfirmed_move();

    Network& network_;
    Address address_;
    Entry entry_;
    std::optional<Millis> reconnects_for_;
    HeldSeats seats_;
    std::vector<SeatConnection> connections_;
    RoomModel model_;
    ChatHistory chat_;
    std::optional<Problem> problem_;
    std::optional<Backoff> outage_;
    std::optional<UnconfirmedMove> unconfirmed_;
    /// Set when the relay's rate limit has dropped a request.
    std::optional<Instant> resend_at_;
    /// The model has missed an event, so events are skipped until a state comes.
    bool stale_ = false;
    /// The latest `seated` gave us a seat that we did not have before.
    bool seat_is_new_ = false;
    bool seated_again_ = false;
    bool opened_room_ = false;
    bool room_is_gone_ = false;
};

}  // namespace gomoku::client
