#pragma once

#include <optional>

#include "gomoku/client/plan.hpp"
#include "gomoku/client/room_model.hpp"
#include "gomoku/client/thought.hpp"
#include "gomoku/engine/guest.hpp"
#include "gomoku/engine/player.hpp"

namespace gomoku::client {

/// Plays a seat with our engine or a guest.
class Pilot {
public:
    /// Throws `engine::GuestFailure`.
    Pilot(Network& network, Machine machine);

    std::string name() const;
    bool is_guest() const { return guest_.has_value(); }

    /// What to do now, if anything. It does not wait. Throws `engine::GuestFailure`.
    std::optional<Action> next_action(const RoomModel& model, Seat seat, Instant now);

private:
    engine::GuestTime time_for(const RoomModel& model, Seat seat, Instant now) const;
    Reply think(const Game& game, const engine::GuestTime& time, const std::stop_token& stop);

    Network& network_;
    Machine machine_;
    engine::Engine engine_{std::size_t{16} << 20};
    std::optional<engine::Guest> guest_;
    std::optional<Thought> thought_;
};

}  // namespace gomoku::client
