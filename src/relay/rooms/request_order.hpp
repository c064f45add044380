#pragma once

// Keeps a participant's requests in order, though some of them wait for the archive or a probe.

#include <utility>

#include "gomoku/relay/participant.hpp"

namespace gomoku {

/// Calls `step(who)` now, or once the requests before it are done.
template <class Step>
void in_order(const ParticipantPtr& who, Step step) {
    RequestQueue& queue = who->requests();
    queue.held ? void(queue.waiting.emplace_back(std::move(step))) : step(who);
}

/// Later requests wait until `release_requests`.
inline void hold_requests(const ParticipantPtr& who) {
    who->requests().held = true;
}

inline void release_requests(const ParticipantPtr& who) {
    RequestQueue& queue = who->requests();
    queue.held = false;
    while (!queue.held && !queue.waiting.empty()) {
        const auto step = std::move(queue.waiting.front());
        queue.waiting.erase(queue.waiting.begin());
        step(who);
    }
}

}  // namespace gomoku
