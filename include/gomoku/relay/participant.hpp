#pragma once

#include <memory>
#include <string>
#include <utility>

#include "gomoku/protocol/json.hpp"
#include "gomoku/relay/origin.hpp"
#include "gomoku/room/room.hpp"

namespace gomoku {

class LiveRoom;

/// A message on its way out. It is spelled once, for the journal and all who receive it.
struct Outgoing {
    explicit Outgoing(Message sent) : message(std::move(sent)), line(to_json(message) + '\n') {}

    std::string_view json() const { return std::string_view(line).substr(0, line.size() - 1); }

    Message message;
    std::string line;
};

/// Anyone who talks to the lobby and its rooms, whatever the transport.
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

    virtual PlayerKind kind() const { return PlayerKind::person; }
    /// It folds no events, so each change is followed by a whole state with what it may do.
    virtual bool is_guided() const { return false; }

    const std::shared_ptr<Origin>& origin() const { return origin_; }
    /// Null unless it is in a room.
    LiveRoom* table() const { return table_; }
    /// Unset for a spectator.
    std::optional<Seat> seat() const { return sender_.seat; }
    /// It was in a room and no longer is. A connection serves only one.
    bool finished() const { return finished_; }

private:
    friend class LiveRoom;

    std::shared_ptr<Origin> origin_;
    /// A table releases everyone before it goes.
    LiveRoom* table_ = nullptr;
    Sender sender_;
    bool finished_ = false;
};

using ParticipantPtr = std::shared_ptr<Participant>;

// Released names.
using Table = LiveRoom;

}  // namespace gomoku
