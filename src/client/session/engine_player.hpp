#pragma once

#include <optional>

#include "gomoku/client/background_search.hpp"
#include "gomoku/client/plan.hpp"
#include "gomoku/client/room_model.hpp"
#include "gomoku/engine/external_engine.hpp"
#include "gomoku/engine/player.hpp"

#include "room_client.hpp"

namespace gomoku::client {

/// Plays a seat with our engine or an external one.
class EnginePlayer {
public:
    /// Throws `engine::ExternalEngineFailure`.
    EnginePlayer(Network& network, EngineSpec spec);

    std::string name() const;
    void refuse_rematches() { accepts_rematches_ = false; }

    /// Sends what is due from the engine's seat, without waiting. If the engine has failed, it
    /// resigns, tells the room if `explains`, and returns the cause.
    std::optional<Refusal> play(RoomClient& client, bool explains, Instant now);

private:
    std::optional<RoomAction> next_action(const RoomModel& model, Seat seat, Instant now);
    bool is_checking_rules(const RoomState& state);
    engine::TimeLimits time_for(const RoomModel& model, Seat seat, Instant now) const;
    GameAction think(const Game& game, const engine::TimeLimits& time, const std::stop_token& stop);

    Network& network_;
    EngineSpec spec_;
    engine::Engine engine_{std::size_t{16} << 20};
    std::optional<engine::ExternalEngine> external_;
    bool accepts_rematches_ = true;
    bool rules_checked_ = false;
    /// Only the search's thread uses it.
    Instant last_reply_;
    std::optional<BackgroundSearch<bool>> rule_check_;
    std::optional<BackgroundSearch<GameAction>> search_;
};

}  // namespace gomoku::client
