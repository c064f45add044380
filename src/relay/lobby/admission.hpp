#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "relay/players/players.hpp"
#include "relay/rooms/abandoned_rooms.hpp"
#include "relay/rooms/guess_limit.hpp"
#include "relay/rooms/pairing_queue.hpp"
#include "relay/rooms/seating.hpp"

namespace gomoku {

/// Decides who gets into which room, and opens rooms within the limits. Each call ends, perhaps
/// at once, by calling `done`: it may have to wait for the archive, or for a probe.
class Admission {
public:
    using Done = std::function<void(Outcome)>;

    Admission(const RoomServices& services, RoomRegistry& rooms, SleepingRooms& sleeping,
              Players& players, const PairingQueue& queue, AbandonedRooms& abandoned)
        : services_(services),
          rooms_(rooms),
          sleeping_(sleeping),
          players_(players),
          queue_(queue),
          abandoned_(abandoned) {}

    void enter(const ParticipantPtr& who, const command::Join& join, Done done);
    void enter(const ParticipantPtr& who, const command::Create& create, Done done);
    void enter(const ParticipantPtr& who, const command::Watch& watch, Done done);
    void enter(const ParticipantPtr& who, const command::Resume& resume, Done done);
    void follow(const ParticipantPtr& who, const command::Follow& follow, Done done);
    void prepare(const RoomSpec& spec,
                 std::function<void(std::variant<PreparedRoom, Refusal>)> done);

private:
    /// One request for a seat, on its way.
    struct Application {
        Applicant applicant;
        Instant asked;
        /// The player has as many unfinished games as they may.
        bool at_limit = false;
        Done done;
    };

    using Then = std::function<void(const Application&)>;

    GuessLimit guesses_of(const Applicant& applicant) const;
    bool may_try(const Applicant& applicant, const std::string& code) const;
    /// As `SleepingRooms::with_room`, for a code that the applicant gave and may have guessed.
    void try_code(const Applicant& applicant, const std::string& code, Done then);
    Outcome count_failed_resume(const Applicant& applicant, const command::Resume& request,
                                Refusal refused);
    void identify(Applicant applicant, bool keeps_own_name, Done done, Then then);
    template <class Step>
    Outcome in_room(const Participant& who, const std::string& code, Step step);
    void watch(Subscription spectator, const std::string& code, Done done);

    void join(const Application& application, const std::string& code);
    void resume(const Application& application, const command::Resume& request);
    /// Returns true, and calls `retry` later, if this could start a game with someone who is gone.
    /// `seat` is the one that a token gives.
    bool probe_first(const Application& application, const std::string& code,
                     std::optional<Seat> seat, std::function<void()> retry);
    Outcome sit(const Application& application, const std::string& code);
    void pair(const Application& application);

    void create(const Application& application, RoomSpec spec, bool is_chosen,
                bool pairs_strangers);
    Outcome open(const Application& application, const RoomSpec& spec, bool pairs_strangers);
    /// Whether no live room has the code, once one that may be replaced has been closed.
    bool make_free(const std::string& code);
    /// May close an abandoned room to make space.
    Outcome check_limits(const RoomSpec& spec, const Origin* origin);
    bool make_space();
    Room new_room(const RoomSpec& spec) const;
    std::string random_code() const;

    const RoomServices& services_;
    RoomRegistry& rooms_;
    SleepingRooms& sleeping_;
    Players& players_;
    const PairingQueue& queue_;
    AbandonedRooms& abandoned_;
};

}  // namespace gomoku
