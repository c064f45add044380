#pragma once

#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "gomoku/protocol/json.hpp"
#include "gomoku/protocol/limits.hpp"
#include "gomoku/relay/origin.hpp"
#include "gomoku/room/room.hpp"

namespace gomoku {

class LiveRoom;
struct Subscription;

/// A message on its way out. It is serialized once, for the journal and all who receive it.
struct Outgoing {
    explicit Outgoing(Message sent) : message(std::move(sent)), line(to_json(message) + '\n') {}

    std::string_view json() const { return std::string_view(line).substr(0, line.size() - 1); }

    Message message;
    std::string line;
};

/// The rooms that one participant hears. The rooms own the subscriptions, and keep this current.
struct Subscriptions {
    /// The room that it sits in or watches, and that its actions go to.
    Subscription* entered = nullptr;
    std::vector<Subscription*> followed;
    std::optional<Seat> seat;
    /// It has been dismissed, or will be once its output is out.
    bool closed = false;

    /// How many of a club's queries it follows.
    std::size_t feeds = 0;

    bool empty() const { return !entered && followed.empty() && feeds == 0; }
};

class Participant;
using ParticipantPtr = std::shared_ptr<Participant>;

/// A participant's requests are handled in order, so while one waits, those after it queue here.
struct RequestQueue {
    bool held = false;
    /// The queue holds a `leave`, or the peer's going, so a seat is no longer worth waiting for.
    bool giving_up = false;
    std::vector<std::function<void(const ParticipantPtr&)>> waiting;
};

/// What is known of whether a participant is still there, and how far away.
struct Liveness {
    struct SentProbe {
        int id = 0;
        Instant at;
    };

    bool answers_probes = false;
    int last_probe = 0;
    std::vector<SentProbe> unanswered;
    /// It was there at this moment, or later.
    Instant confirmed;
    std::optional<Millis> round_trip;
    /// As the last probe gave it.
    Millis told_late{0};
    /// When the ping that it promised is due.
    std::optional<Instant> ping_due;
};

/// A connection to the lobby and its rooms, whatever the transport.
class Participant {
public:
    /// With no origin, no limit of an address applies.
    explicit Participant(std::shared_ptr<Origin> origin = {}) : origin_(std::move(origin)) {}
    Participant(const Participant&) = delete;
    Participant& operator=(const Participant&) = delete;
    virtual ~Participant() = default;

    /// These run in the middle of a room's output, so neither may call back into the lobby.
    virtual void deliver(const Outgoing& outgoing) = 0;
    /// Close once everything delivered has been sent.
    virtual void dismiss() = 0;
    /// For an `Answer` or a delta, which only those who ask are sent. The line has its ending.
    virtual void deliver_answer(std::string_view /*line*/) {}

    virtual PlayerKind kind() const { return PlayerKind::person; }
    /// It folds no events, so each change is followed by a whole state with what it may do.
    virtual bool is_guided() const { return false; }
    /// It is guided, but after its first state each change comes as one `delta` instead.
    virtual bool takes_deltas() const { return false; }

    const std::shared_ptr<Origin>& origin() const { return origin_; }
    /// Of the protocol. It is sent nothing that a client of that version cannot read.
    int version() const { return version_; }
    /// Ignored while it hears a room, which may need the version that it has.
    void set_version(int version) {
        if (subscriptions_.empty()) version_ = version;
    }

    Subscriptions& subscriptions() { return subscriptions_; }
    RequestQueue& requests() { return requests_; }
    Liveness& liveness() { return liveness_; }
    /// The room that it entered, or null. `subscriptions` says more.
    LiveRoom* table() const;
    /// Unset for a spectator.
    std::optional<Seat> seat() const { return subscriptions_.seat; }
    /// The lobby takes nothing more from it.
    bool finished() const { return subscriptions_.closed; }

private:
    std::shared_ptr<Origin> origin_;
    int version_ = protocol_version;
    Subscriptions subscriptions_;
    RequestQueue requests_;
    Liveness liveness_;
};

// Released names.
using Table = LiveRoom;

}  // namespace gomoku
