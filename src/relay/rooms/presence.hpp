#pragma once

#include <functional>
#include <optional>
#include <unordered_map>
#include <vector>

#include "outbox.hpp"
#include "scheduler.hpp"

namespace gomoku {

/// Finds out by probes whether a participant is still there, and how long a round trip takes.
class PresenceMonitor {
public:
    /// `drop` disconnects one who does not answer.
    PresenceMonitor(const EventLoop& loop, Scheduler& scheduler, Outbox& outbox,
                    std::function<void(const ParticipantPtr&)> drop)
        : loop_(loop), scheduler_(scheduler), outbox_(outbox), drop_(std::move(drop)) {}

    /// Whether it may have gone by that moment, though its connection is open.
    static bool is_doubtful(Participant& who, Instant when);
    /// Calls `then` once a doubtful participant has answered, or has been dropped.
    void confirm(const ParticipantPtr& who, std::function<void()> then);

    /// Does nothing unless it answers probes.
    void probe(const ParticipantPtr& who, Millis late);
    /// Returns the round trip, unless no such probe is out.
    std::optional<Millis> on_answer(const ParticipantPtr& who, int id);
    /// For one who has been disconnected.
    void on_gone(const ParticipantPtr& who) { settle(who); }

private:
    struct Check {
        Check(PresenceMonitor& monitor, const ParticipantPtr& who);

        Timer timeout;
        int probe = 0;
        std::vector<std::function<void()>> waiting;
    };

    void settle(const ParticipantPtr& who);

    const EventLoop& loop_;
    Scheduler& scheduler_;
    Outbox& outbox_;
    std::function<void(const ParticipantPtr&)> drop_;
    std::unordered_map<ParticipantPtr, Check> checks_;
};

}  // namespace gomoku
