#pragma once

#include <optional>

#include "gomoku/client/background_search.hpp"
#include "gomoku/client/plan.hpp"
#include "gomoku/client/room_model.hpp"
#include "gomoku/engine/external_engine.hpp"
#include "gomoku/engine/player.hpp"

namespace gomoku::client {

/// Plays a seat with our engine or a guest.
class EnginePlayer {
public:
    /// Throws `engine::ExternalEngineFailure`.
    EnginePlayer(Network& network, EngineSpec machine);

    std::string name() const;
    bool is_external() const { return external_.has_value(); }

    /// What to do now, if anything. It does not wait. Throws `engine::ExternalEngineFailure`.
    std::optional<Action> next_action(const RoomModel& model, Seat seat, Instant now);

private:
    engine::TimeLimits time_for(const RoomModel& model, Seat seat, Instant now) const;
    Reply think(const Game& game, const engine::TimeLimits& time, const std::stop_token& stop);

    Network& network_;
    EngineSpec spec_;
    engine::Engine engine_{std::size_t{16} << 20};
    std::optional<engine::ExternalEngine> external_;
    std::optional<BackgroundSearch> search_;
};

}  // namespace gomoku::client
