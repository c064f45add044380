#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "gomoku/client/connection.hpp"
#include "gomoku/client/my_games.hpp"
#include "gomoku/client/problem.hpp"
#include "gomoku/client/room_model.hpp"
#include "gomoku/client/saved_session.hpp"

namespace gomoku::client {

/// The code of the session's own refusal when its engine has failed.
inline constexpr std::string_view engine_failed = "engine_failed";

/// The codes of its refusals for a seat that is gone. With the first, the model has the game.
inline constexpr std::string_view ended_while_away = "ended_while_away";
inline constexpr std::string_view seat_gone = "seat_gone";

/// A stay in one room, for any front end: it gets in as planned, keeps the model current, sends
/// what the player does, and reconnects by itself. No call waits for the network. Ending it leaves
/// a room elsewhere, but keeps an unfinished game on our own relay for later.
class Session {
public:
    /// Gets each new message, once the model has applied it.
    using Listener = std::function<void(const Message&)>;

    Session(Network& network, Plan plan, SessionOptions options = {});
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session();

    const Plan& plan() const;
    const RoomModel& model() const;
    /// Why we are not, or no longer, in the room.
    const std::optional<Problem>& problem() const;
    bool is_offline() const { return plan().intent == Intent::share_screen; }
    /// In the room, with every seat that the plan wants.
    bool inside() const;
    bool reconnecting() const;
    /// The relay has yet to answer an action.
    bool busy() const;
    /// Whether the problem is that the room is full, or that a computer has our seat.
    bool may_watch_instead() const;
    /// What to tell friends; empty unless hosting.
    std::vector<Address> hosted_at() const;
    /// The link that brings a browser into the room, if the relay serves a page.
    std::optional<std::string> invitation() const;
    /// Whether ending the session now would keep the game for later.
    bool keeps_game() const;
    /// The link to the room's finished game, if a relay elsewhere serves a page.
    std::optional<std::string> game_link() const;
    /// Whether the plan named a room that did not exist, which we have therefore opened.
    bool opened_room() const;
    /// Whether we watch a room that has a seat for us.
    bool may_sit() const;
    /// Whether the seat was our player's already, and another is open.
    bool may_sit_as_second_player() const;
    /// False if `retry` could only lead to a room or a seat that is not ours.
    bool may_retry() const;

    /// Takes in what has arrived. Returns whether anything did. Call it several times a second.
    bool poll(Instant now, const Listener& listener);

    /// Sends the action, unless the room would refuse it. A move that a lost connection leaves in
    /// doubt is sent again if, and only if, it turns out not to have been played.
    std::optional<Refusal> act(const RoomAction& action);
    void set_muted(bool muted);
    /// The plan's engine is to accept no rematch from now on. A listener may call this.
    void refuse_rematches();
    /// The game is not to be kept.
    void abandon();
    /// Ending the session is not to leave a room elsewhere.
    void keep_seat();
    /// Resigns a game in play elsewhere, or claims it if that wins it, and waits that long at most
    /// for the relay to confirm it: the one call that waits. If it does not, the seat is kept.
    /// Returns whether it was given up.
    bool give_up(Millis patience);

    /// After a problem: takes our seats back if we had any, and otherwise starts over.
    void retry();
    void watch_instead();
    /// Takes the seat that either `may_sit` has found.
    void sit();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

// Released names.
using OwnRelay = class EmbeddedRelay;
using Pilot = class EnginePlayer;

}  // namespace gomoku::client
