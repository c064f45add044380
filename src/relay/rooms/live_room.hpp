#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "gomoku/relay/lobby.hpp"

#include "audience.hpp"
#include "computers.hpp"
#include "presence.hpp"
#include "relay/journal/checkpointer.hpp"
#include "room_host.hpp"

namespace gomoku {

class ComputerLimit;
class GamesInPlay;

/// Nothing if the request was granted.
using Outcome = std::optional<Refusal>;

/// What all of a relay's rooms share.
struct RoomServices {
    const LobbyOptions& options;
    const EventLoop& loop;
    Journal& journal;
    /// May be null.
    Archive* archive;
    Checkpointer& checkpointer;
    Outbox& outbox;
    Metrics& metrics;
    Computers& computers;
    PresenceMonitor& presence;
    const ComputerLimit& computer_limit;
    GamesInPlay& games_in_play;
    /// Set before any room opens.
    RoomHost* host = nullptr;
};

/// A room on the relay: it joins the pure `Room` to its audience and to the journal.
class LiveRoom : public Journaled {
public:
    LiveRoom(Room room, RoomKeys keys, const RoomServices& services, Instant now);

    const RoomState& state() const { return room_.state(); }
    const RoomKeys& keys() const { return keys_; }
    const Audience& audience() const { return audience_; }
    std::vector<Millis> clocks(Instant now) const { return room_.clocks(now + calendar_lead(now)); }
    /// Whether a club says who may sit and watch.
    bool is_hosted() const { return !state().policy.club.empty(); }
    /// The seat of the player with that hash of a key.
    std::optional<Seat> seat_of(const std::string& player) const;
    /// Computers do not count.
    bool has_connected_player() const { return audience_.has_person_seated(); }

    /// Rises with every change but chat, a move, and the making or answering of an offer.
    unsigned revision() const { return revision_ + audience_.revision(); }

    /// Nobody can come back to it, or has a reason to.
    bool is_deserted() const;
    /// Nobody is here, and nothing will happen that cannot wait for `due_asleep`.
    bool can_sleep() const;
    /// Its game is over and its players have been gone for a while, so others may have its code.
    bool is_replaceable() const;
    /// Someone in another seat who may have gone by that moment, if a game that began now would
    /// count that against them.
    ParticipantPtr doubtful_player(std::optional<Seat> other_than, Instant when) const;
    /// Its game is over days, and the calendar has gone on without the relay's clock, as in a
    /// freeze. It must be woken before anything else.
    bool lags_calendar(Instant now) const { return calendar_lead(now) > Millis{0}; }
    std::optional<Instant> next_wake() const;
    std::optional<Instant> due_asleep() const;

    std::string_view journal_key() const override { return state().code; }
    std::string checkpoint(Instant now) const override;

    /// For a room that the journal brought back, and for one that was asleep.
    void reopen(Instant now);
    void reopen_from_sleep(Instant now);

    [[nodiscard]] Outcome watch(Subscription spectator, Instant now);
    void act(Subscription& from, const RoomAction& action, Instant now);
    void send_state(const Subscription& to, Instant now);
    void on_round_trip(const Subscription& from, Millis round_trip);
    void disconnect(Subscription& gone, Instant now);
    void call_off(EndReason reason, Instant now);
    void wake(Instant now);
    /// Sends everyone away.
    void close(const Refusal& why);

private:
    friend class Seating;

    bool is_kept() const;
    Millis calendar_offset(Instant now) const;
    Millis calendar_lead(Instant now) const;
    bool has_no_one_to_wait_for() const;
    std::optional<Instant> idle_deadline() const;
    Outcome limit_on(const Subscription& from, const RoomAction& action, Instant now);
    void save(Instant now);
    void admit(Subscription newcomer, std::optional<Seated> seated, Instant now);
    /// Takes the connection out of the room. Its seat, if it has one, is kept for it.
    void detach(const Subscription& gone, const std::optional<Refusal>& why, Instant now);
    void publish(Broadcast broadcast, Instant now);
    /// Returns whether the room must be saved afresh.
    bool on_event(const NumberedEvent& numbered);
    bool disown_empty_seats();
    void archive_game(const event::Over& over);
    void probe_turn();
    void send_guided_states(Instant now);
    void seat_computers(Instant now);

    Room room_;
    RoomKeys keys_;
    const RoomServices& services_;
    unsigned revision_ = 0;
    Audience audience_;
    /// By seat: its player was away when the game ended, or may have been.
    std::array<bool, max_seats> missed_result_{};
    /// By seat: one who was away when a stranger came, and may have it back while it is empty.
    std::array<std::optional<Newcomer>, max_seats> evicted_;
    /// By seat, in a club's room: how often it has been taken.
    std::array<std::uint16_t, max_seats> returns_{};
    RateLimit spectator_chat_;
    Instant last_departure_;
    /// The calendar less the relay's clock, as of when it was last woken.
    Millis calendar_offset_;
    bool expired_ = false;
};

}  // namespace gomoku
