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

class EmbeddedRelay;
class EnginePlayer;

/// Why we are not, or no longer, in the room.
using Problem = std::variant<Failure, Refusal>;

/// The code of the session's own refusal when its machine has failed.
inline constexpr std::string_view engine_failed = "engine_failed";

/// One visit to a room, for any front end: gets in as planned, keeps the model current, sends what
/// the player does, and reconnects by itself. No call waits for the network.
/// Ending it leaves a room elsewhere, but keeps an unfinished game on our own relay for later.
class Session {
public:
    /// Hears each message that is news, once the model has taken it in.
    using Listener = std::function<void(const Message&)>;

    Session(Network& network, Plan plan, SessionOptions options = {});
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session();

    const Plan& plan() const { return plan_; }
    const RoomModel& model() const { return model_; }
    const std::optional<Problem>& problem() const { return problem_; }
    bool is_offline() const { return plan_.intent == Intent::share_screen; }
    /// In the room, with every seat that the plan wants.
    bool inside() const;
    bool reconnecting() const { return outage_ && !problem_; }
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
    void set_muted(bool muted) { model_.set_muted(muted); }
    /// The game is not to be kept.
    void abandon() { abandoned_ = true; }

    /// After a problem: takes our seats back if we had any, and otherwise starts over.
    void retry();
    void watch_instead();

private:
    /// A connection serves one seat, or one spectator.
    struct Line {
        std::unique_ptr<Connection> connection;
        std::optional<Seat> seat;
        bool inside = false;
        int last_ping = 0;
        int last_pong = 0;
    };

    struct Outage {
        Instant began;
        Millis back_off{0};
        /// Unset while a try is under way.
        std::optional<Instant> next_try;
    };

    struct MoveInFlight {
        Action action;
        Game game;
    };

    // Getting in, and back in: session_entry.cpp.
    void find_ticket();
    void begin();
    void open_lines();
    void open_line(const Command& first);
    Command entry_command() const;
    std::size_t lines_wanted() const;
    void on_seated(std::size_t index, const Seated& seated);
    void on_entered();
    void on_turned_away(Line& line, const Refusal& refused);
    void on_trouble(Problem problem, Instant now);
    void save_ticket();
    void forget_seats();
    void keep_record(ExitReason reason);

    bool is_piloted(std::size_t index) const { return pilot_ && index + 1 == lines_wanted(); }
    bool take_incoming(Instant now, const Listener& listener);
    void receive(std::size_t index, const Message& message, Instant now, const Listener& listener);
    void agree_among_ourselves(const event::Offered& offered);
    void run_pilot(Instant now);
    void ask_again();
    void resend_move_in_doubt();
    static void send(Line& line, const Action& action);
    static void ping(Line& line);

    Network& network_;
    Plan plan_;
    SessionOptions habits_;
    std::optional<SavedSession> ticket_;
    std::unique_ptr<EmbeddedRelay> own_relay_;
    std::unique_ptr<EnginePlayer> pilot_;
    Address address_;
    /// The room that we hold seats in, and their tokens by line.
    std::string code_;
    std::vector<std::string> tokens_;
    std::vector<Line> lines_;
    RoomModel model_;
    std::optional<Problem> problem_;
    std::optional<Outage> outage_;
    std::optional<MoveInFlight> in_flight_;
    /// The relay has dropped a message for coming too fast, and it may have been a ping.
    std::optional<Instant> ask_again_at_;
    /// For the listener, once the relay has answered all that is out.
    std::optional<Refusal> remark_;
    bool abandoned_ = false;
};

}  // namespace gomoku::client
