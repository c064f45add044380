#pragma once

#include <utility>
#include <vector>

#include "gomoku/room/room.hpp"

namespace gomoku {

/// Works out the events of one decision, folding each into the state as it goes.
class EventBuilder {
public:
    EventBuilder(RoomState& state, RoomTimers& timers, Instant now,
                 const std::function<std::string()>& new_game_id)
        : state_(state), timers_(timers), now_(now), new_game_id_(new_game_id) {}

    Broadcast broadcast() && { return std::move(broadcast_); }

    /// The action must have met no objection.
    void perform(Seat seat, const RoomAction& action);

    void record(Event event, std::vector<Millis> clocks = {});
    void seat_computer(int level);
    /// Starts the first game, or the rematch that all have agreed to, if everyone is there.
    void start_if_ready();
    void end_grace(Seat seat);
    void depart(Seat seat, Departure cause, bool forgotten = false);
    void eliminate(Seat seat, EndReason reason);
    void finish(Result result);

    /// For an event that may set a waiting clock going again.
    std::vector<Millis> clocks_if_waiting(Seat seat) const;

private:
    void start_game(std::vector<Seat> order, std::string id);
    void start_first_game();
    void start_rematch();
    void play(Seat seat, Move move);
    void decide(Seat seat, const OpeningDecision& decision);
    void take_back(Seat seat, bool free);
    void offer(Seat seat, const command::Offer& made);
    void accept(Seat seat);
    void lapse_offer();
    void lapse_offer_overtaken_by(Seat mover);
    void claim();
    void announce_state();
    std::vector<Millis> clocks_now() const;
    std::vector<Millis> clocks_after_turn(Seat seat);
    std::vector<Millis> full_clocks() const;

    RoomState& state_;
    RoomTimers& timers_;
    Instant now_;
    const std::function<std::string()>& new_game_id_;
    Broadcast broadcast_;
};

}  // namespace gomoku
