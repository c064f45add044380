#pragma once

#include <memory>
#include <string>

#include "gomoku/room/room.hpp"

namespace gomoku {

class Table;

/// A message on its way out. However many receive it, it is spelled once.
class Outgoing {
public:
    explicit Outgoing(const Message& message) : message_(message) {}

    const Message& message() const { return message_; }
    /// JSON, ending in a line feed.
    const std::string& line() const;

private:
    const Message& message_;
    mutable std::string line_;
};

/// Anyone who talks to the lobby and its rooms, whatever the transport.
class Participant {
public:
    Participant() = default;
    Participant(const Participant&) = delete;
    Participant& operator=(const Participant&) = delete;
    virtual ~Participant() = default;

    /// These run in the middle of a room's output, so neither may call back into the lobby.
    virtual void deliver(const Outgoing& outgoing) = 0;
    /// Close once everything delivered has been sent.
    virtual void dismiss() = 0;

    virtual PlayerKind kind() const { return PlayerKind::person; }

    std::shared_ptr<Table> table() const { return table_.lock(); }
    /// It was in a room and no longer is. A connection serves only one.
    bool finished() const { return finished_; }

private:
    friend class Table;

    std::weak_ptr<Table> table_;
    Sender sender_;
    bool finished_ = false;
};

using ParticipantPtr = std::shared_ptr<Participant>;

}  // namespace gomoku
