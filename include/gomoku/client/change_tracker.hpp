#pragma once

#include <optional>
#include <string>
#include <utility>

#include "gomoku/client/room_model.hpp"

namespace gomoku::client {

/// Finds the offer or result that a state brings when its event was missed.
class ChangeTracker {
public:
    struct Changes {
        bool offer = false;
        bool result = false;
    };

    /// Call it after every message. The first state, and anything but a state, gives no change.
    Changes update(const RoomModel& model, const Message& message) {
        const RoomState* state = model.state();
        if (!state) return {};
        const Seen now{state->offer, state->result, state->game_id};
        const auto before = std::exchange(seen_, now);
        if (!before || !std::holds_alternative<Snapshot>(message)) return {};
        const bool same_game = before->game == now.game;
        const bool same_offer = before->offer && now.offer &&
                                before->offer->kind == now.offer->kind &&
                                before->offer->from == now.offer->from;
        return {now.offer && !(same_game && same_offer),
                now.result && !(same_game && before->result)};
    }

private:
    struct Seen {
        std::optional<OpenOffer> offer;
        std::optional<Result> result;
        std::string game;
    };

    std::optional<Seen> seen_;
};

}  // namespace gomoku::client
