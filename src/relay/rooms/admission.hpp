#pragma once

#include <optional>
#include <string>
#include <variant>

#include "pairing_queue.hpp"
#include "room_registry.hpp"

namespace gomoku {

/// Decides who gets into which room, and opens rooms within the limits.
class Admission {
public:
    Admission(const RoomServices& services, const EventLoop& loop, RoomRegistry& rooms,
              const PairingQueue& queue)
        : services_(services), loop_(loop), rooms_(rooms), queue_(queue) {}

    Outcome enter(const ParticipantPtr& who, const command::Join& join);
    Outcome enter(const ParticipantPtr& who, const command::Create& create);
    Outcome enter(const ParticipantPtr& who, const command::Watch& watch);
    Outcome enter(const ParticipantPtr& who, const command::Resume& resume);
    Outcome follow(const ParticipantPtr& who, const std::string& code);
    std::variant<PreparedRoom, Refusal> prepare(const RoomSpec& spec);

private:
    template <class Step>
    Outcome in_room(const Participant& who, const std::string& code, Step step);
    template <class Attempt>
    Outcome as_guess(const Participant& who, bool has_token, Attempt attempt);
    Outcome pair(const ParticipantPtr& who, const command::Join& join);
    Outcome open(const ParticipantPtr& who, const command::Create& create, bool pairs_strangers);
    Outcome check_limits(const RoomSpec& spec, const Origin* origin) const;
    Room new_room(const RoomSpec& spec) const;

    const RoomServices& services_;
    const EventLoop& loop_;
    RoomRegistry& rooms_;
    const PairingQueue& queue_;
};

}  // namespace gomoku
