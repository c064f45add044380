#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "gomoku/room/room_state.hpp"

namespace gomoku::client {

/// A room as this screen sees it: the relay's own fold, and which seats are ours.
/// Several are, when people share the screen; none is, for a spectator.
class RoomModel {
public:
    /// Null until the first snapshot.
    const RoomState* state() const { return state_ ? &*state_ : nullptr; }
    const std::vector<Seat>& own_seats() const { return own_seats_; }
    const std::deque<ChatLine>& chat() const { return chat_; }
    int spectators() const { return spectators_; }
    /// As the relay gave it when we entered.
    const std::string& page() const { return page_; }

    bool owns(Seat seat) const;
    bool is_spectator() const { return own_seats_.empty(); }
    bool shares_screen() const { return own_seats_.size() > 1; }
    bool our_turn() const;
    /// Whether one of our seats has yet to answer the open offer.
    bool must_answer() const;
    /// By seat; empty without a clock.
    std::vector<Millis> clocks(Instant now) const;
    /// How long that player still has to come back to a game in play, if we know.
    std::optional<Millis> grace_left(Seat seat, Instant now) const;
    /// Whether claiming would win the game, rather than seat a computer.
    bool may_claim_win() const;
    /// That of the first computer in the room.
    std::optional<int> computer_level() const;

    /// The lag that the relay will not credit, which our running clock is shown without.
    void set_lateness(Millis late) { late_ = late; }

    /// Who has yet to come to that seat, if we know.
    std::string reserved_for(Seat seat) const;
    void set_reserved_for(std::vector<std::string> names) { reserved_for_ = std::move(names); }

    /// Muting hides what others say from now on, at this screen only.
    bool muted() const { return muted_; }
    void set_muted(bool muted) { muted_ = muted; }

    /// Which of our seats this action would come from.
    std::optional<Seat> seat_for(const RoomAction& action) const;
    /// What the relay would say against it, as far as we know.
    std::optional<Refusal> objection(const RoomAction& action) const;
    /// The free take-back where that is open, and otherwise a request for one.
    Action take_back() const;

    /// Returns false for a message that changes nothing, as when a second connection repeats it.
    /// Throws `InconsistentRoom`.
    bool apply(const Message& message, Instant now);

    /// Makes the next snapshot count, whatever its number.
    void forget_room() { state_.reset(); }

private:
    bool apply(const Snapshot& snapshot, Instant now);
    bool apply(const NumberedEvent& numbered, Instant now);
    bool apply(const ChatLine& line);

    std::optional<RoomState> state_;
    std::vector<Seat> own_seats_;
    std::deque<ChatLine> chat_;
    std::string page_;
    std::vector<std::string> reserved_for_;
    Instant clocks_set_;
    /// By seat: the end of its latest grace period.
    std::map<std::size_t, Instant> grace_ends_;
    int spectators_ = 0;
    bool muted_ = false;
    Millis late_{0};
};

}  // namespace gomoku::client
