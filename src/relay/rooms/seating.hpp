#pragma once

#include <string>
#include <vector>

#include "live_room.hpp"

namespace gomoku {

/// Someone who asks for a seat.
struct Applicant {
    ParticipantPtr who;
    std::string name;
    bool bot = false;
    /// Both empty for one who is no player.
    std::string key;
    std::string player;
};

/// Gives out, gives back and takes away the seats of one room, by tokens and keys.
class Seating {
public:
    Seating(LiveRoom& room, Instant now) : live_(room), now_(now) {}

    /// The seat that the key has, or else a free one.
    [[nodiscard]] Outcome join(const Applicant& applicant);
    /// Only the seat that the token or the key has.
    [[nodiscard]] Outcome resume(const Applicant& applicant, const std::string& token, bool share);
    /// Does nothing unless the player is connected.
    void rename(const std::string& player, const std::string& name);
    void forget(const std::string& player);
    /// For a club's room, after the club has changed: sends away those who may no longer be where
    /// they are, and takes on its names and its chat. `players` are by seat, and have each in their
    /// list of games unless a device of the same member does.
    void follow_club(const std::vector<std::string>& players, bool chat);
    void erase_chat(const std::string& name);

private:
    Outcome take_members_seat(Applicant applicant, const std::string& token, bool share,
                              bool is_join);
    void recheck(const SubscriptionPtr& subscription);
    /// `seated` has the seat, and the token that it will have.
    Outcome take_back(const Applicant& applicant, Seated seated, bool share);
    Outcome take(const Applicant& applicant, Newcomer newcomer, Seated seated);
    void evict_absent_waiters();
    void finish(const Applicant& applicant, Seated seated);
    const RoomState& state() const { return live_.state(); }

    LiveRoom& live_;
    Instant now_;
};

}  // namespace gomoku
