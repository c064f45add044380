#pragma once

#include <optional>
#include <string>

#include "gomoku/room/room.hpp"

namespace gomoku {

/// What a club's room is to one player.
struct RoomAccess {
    /// Unset for one who may only watch.
    std::optional<Seat> seat;
    /// Empty for one who is no member.
    std::string name;
    bool bot = false;
};

/// The clubs, as their rooms see them. A player is the hash of a key, or empty. These are called
/// in the middle of a room's change, so none may open, change or close a room.
class RoomHost {
public:
    /// Nothing if the player may not even watch.
    virtual std::optional<RoomAccess> access(const RoomState& room,
                                             const std::string& player) const = 0;
    /// Whether the player may see a game with that club and tournament in its policy.
    virtual bool may_see(const std::string& club, const std::string& tournament,
                         const std::string& player) const = 0;
    virtual std::optional<Refusal> objection_to_chat(const RoomState& room,
                                                     const std::string& player) const = 0;

    virtual void on_chat(const RoomState& room, const std::string& player,
                         const ChatLine& line) = 0;
    virtual void on_event(const RoomState& room, const Event& event) = 0;
    virtual void on_closed(const RoomState& room) = 0;

protected:
    ~RoomHost() = default;
};

}  // namespace gomoku
