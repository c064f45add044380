#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gomoku/protocol/message.hpp"

namespace gomoku {

/// One change to a room, for every client that holds no rules, whatever its seat.
struct Delta {
    /// In JSON, with commas between them.
    std::string_view events;
    /// As `permitted` names it: by seat, and then for a spectator.
    std::vector<std::vector<std::string>> may;
    /// As `foul_names` gives them.
    std::vector<std::string> fouls;
    /// Unless every event is routine. It then has the fields below, and they are left empty.
    std::optional<Snapshot> state;
    std::optional<OpenOffer> offer;
    /// Empty if the last event has them.
    std::vector<Millis> clocks;
    std::vector<std::optional<Millis>> grace;
};

/// Whether it changes nothing in a state but its moves, its prompt, its clocks and its offer.
bool is_routine(const Event& event);

/// One JSON object, without a line ending.
std::string delta_json(const Delta& delta);

}  // namespace gomoku
