#pragma once

// Keeps a participant's requests in order, though some of them wait for the archive or a probe.

#include <utility>

#include "gomoku/relay/participant.hpp"

namespace gomoku {

/// Calls `step(who)` now, or once the requests before it are done.
template <class Step>
void in_order(const ParticipantPtr& who, Step step) {
    RequestQueue& queue = who->requests();
    if (!queue.held) return step(who);
    queue.waiting.emplace_back(std::move(step));
}

/// Later requests wait until `release_requests`.
inline void hold_requests(const ParticipantPtr& who) {
    who->requests().held = true;
}

/// Calls `answer`, and then goes on with the queue.
template <class Send>
void release_requests(const ParticipantPtr& who, Send answer) {
    RequestQueue& queue = who->requests();
    queue.held = false;
    answer();
    while (!queue.held && !queue.waiting.empty()) {
        const auto step = std::move(queue.waiting.front());
        queue.waiting.erase(queue.waiting.begin());
        step(who);
    }
    if (!queue.held) queue.giving_up = false;
}

}  // namespace gomoku
