#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "gomoku/relay/lobby.hpp"

#include "audience.hpp"
#include "computers.hpp"
#include "relay/journal/checkpointer.hpp"

namespace gomoku {

/// Nothing if the request was granted.
using Outcome = std::optional<Refusal>;

/// What all of a relay's rooms share.
struct RoomServices {
    const LobbyOptions& options;
    Journal& journal;
    Checkpointer& checkpointer;
    Outbox& outbox;
    Metrics& metrics;
    Computers& computers;
};

/// A room on the relay: it joins the pure `Room` to its participants and to the journal.
class LiveRoom final : public Journaled {
public:
    LiveRoom(Room room, RoomKeys keys, const RoomServices& services, Instant now);

    const RoomState& state() const { return room_.state(); }
    bool pairs_strangers() const { return keys_.pairs_strangers; }
    int spectator_count() const { return static_cast<int>(spectators_.size()); }
    /// Computers do not count.
    bool has_connected_player() const;
    /// Nobody can come back to it, or has a reason to.
    bool is_deserted() const;
    std::optional<Instant> next_wake() const;

    std::string_view journal_key() const override { return state().code; }
    std::string checkpoint(Instant now) const override;

    /// For a room that the journal brought back.
    void reopen(Instant now);
    [[nodiscard]] Outcome seat(const ParticipantPtr& who, std::string name, bool bot, Instant now);
    [[nodiscard]] Outcome resume(const ParticipantPtr& who, const command::Resume& resume,
                                 Instant now);
    [[nodiscard]] Outcome watch(Subscription spectator, Instant now);

    void act(Subscription& from, const Action& action, Instant now);
    void send_state(const Subscription& to, Instant now);
    void disconnect(Subscription& gone, Instant now);
    void call_off(EndReason reason, Instant now);
    void wake(Instant now);
    /// Sends everyone away.
    void close(const Refusal& why);

private:
    struct SeatState {
        SubscriptionPtr occupant;
        /// Its player was away when the game ended, or may have been.
        bool missed_result = false;
    };

    Outcome take_seat(const ParticipantPtr& who, Decision decision, std::optional<Seat> seat,
                      const std::string& token, Instant now);
    Outcome limit_on(const Sender& sender, const Action& action, Instant now);
    void admit(Subscription newcomer, const std::string& token, Instant now);
    void release(const Subscription& leaving, const std::optional<Refusal>& why = {});
    void publish(Broadcast broadcast, Instant now);
    void send_guided_states(Instant now);
    Snapshot snapshot_for(const Subscription& viewer, Instant now) const;
    void on_event(const Event& event);
    void seat_computers(Instant now);
    void announce_spectators();

    Room room_;
    RoomKeys keys_;
    const RoomServices& services_;
    Audience audience_;
    std::array<SeatState, max_seats> seats_;
    std::vector<SubscriptionPtr> spectators_;
    RateLimit spectator_chat_;
    Instant last_departure_;
    bool abandoned_ = false;
    bool has_had_guided_ = false;
};

}  // namespace gomoku
