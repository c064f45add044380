#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "gomoku/client/connection.hpp"
#include "gomoku/client/my_games.hpp"
#include "gomoku/client/room_model.hpp"
#include "gomoku/client/saved_session.hpp"

namespace gomoku::client {

/// Why we are not, or no longer, in the room.
using Problem = std::variant<Failure, Refusal>;

/// The code of the session's own refusal when its engine has failed.
inline constexpr std::string_view engine_failed = "engine_failed";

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
    const std::optional<Problem>& problem() const;
    bool is_offline() const { return plan().intent == Intent::share_screen; }
    /// In the room, with every seat that the plan wants.
    bool inside() const;
    bool reconnecting() const;
    /// The relay has yet to answer an action.
    bool busy() const;
    /// Whether the problem is that the room is full.
    bool may_watch_instead() const;
    /// What to tell friends; empty unless hosting.
    std::vector<Address> hosted_at() const;
    /// The link that brings a browser into the room, if the relay serves a page.
    std::optional<std::string> invitation() const;
    /// Whether ending the session now would keep the game for later.
    bool keeps_game() const;

    /// Takes in what has arrived. Returns whether anything did. Call it several times a second.
    bool poll(Instant now, const Listener& listener);

    /// Sends the action, unless the room would refuse it. A move that a lost connection leaves in
    /// doubt is sent again if, and only if, it turns out not to have been played.
    std::optional<Refusal> act(const Action& action);
    void set_muted(bool muted);
    /// The game is not to be kept.
    void abandon();

    /// After a problem: takes our seats back if we had any, and otherwise starts over.
    void retry();
    void watch_instead();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

// Released names.
using OwnRelay = class EmbeddedRelay;
using Pilot = class EnginePlayer;

}  // namespace gomoku::client
