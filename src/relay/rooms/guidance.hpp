#pragma once

// What clients that hold no rules are told, beyond the events.

#include <optional>
#include <string>
#include <string_view>

#include "gomoku/relay/event_loop.hpp"
#include "gomoku/room/room.hpp"

namespace gomoku {

/// `seat` is unset for a spectator.
Snapshot guided_state(const Room& room, std::optional<Seat> seat, Instant now,
                      const EventLoop& loop);

/// Gathers the events of one change, and spells its `delta`.
class DeltaBuilder {
public:
    /// `json` is the event as it was spelled for everyone else.
    void add(const NumberedEvent& numbered, std::string_view json);

    bool empty() const { return events_.empty(); }

    /// The room must be as the last event left it.
    std::string json(const Room& room, Instant now, const EventLoop& loop) const;

private:
    std::string events_;
    Prompt prompt_;
    bool all_routine_ = true;
    bool last_has_clocks_ = false;
};

}  // namespace gomoku
