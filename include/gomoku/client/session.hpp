#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "gomoku/client/connection.hpp"
#include "gomoku/client/plan.hpp"
#include "gomoku/client/room_model.hpp"

namespace gomoku {
class BackgroundRelay;
}

namespace gomoku::client {

/// Why we are not, or no longer, in the room.
using Problem = std::variant<Failure, Refusal>;

/// One visit to a room, for either front end: gets in as planned, keeps the model current and
/// sends what the player does. No call waits for the network. Ending it leaves the room.
class Session {
public:
    /// Hears each message that is news, once the model has taken it in.
    using Listener = std::function<void(const Message&)>;

    Session(Network& network, Plan plan);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session();

    const Plan& plan() const { return plan_; }
    const RoomModel& model() const { return model_; }
    const std::optional<Problem>& problem() const { return problem_; }
    /// In the room, with every seat that the plan wants.
    bool inside() const;
    /// The relay has yet to answer an action.
    bool busy() const;
    /// Whether the problem is that the room is full.
    bool may_watch_instead() const;
    /// What to tell friends; empty unless hosting.
    const std::vector<Address>& hosted_at() const { return hosted_at_; }

    /// Takes in what has arrived. Returns whether anything did.
    bool poll(Instant now, const Listener& listener);

    /// Sends the action, unless the room would refuse it.
    std::optional<Refusal> act(const Action& action);
    void set_muted(bool muted) { model_.set_muted(muted); }

    /// After a problem: takes our seat back if we had one, and otherwise starts over.
    void retry();
    void watch_instead();

private:
    /// A connection serves one seat, or one spectator.
    struct Line {
        std::unique_ptr<Connection> connection;
        std::optional<Seated> seated;
        bool inside = false;
        int pings_out = 0;
    };

    void begin();
    void start_own_relay();
    void open_line(const Command& first);
    Command entry_command() const;
    std::size_t lines_wanted() const;
    void receive(std::size_t index, const Message& message, Instant now, const Listener& listener);
    void receive_refusal(Line& line, const Refusal& refused, const Listener& listener);
    void agree_among_ourselves(const event::Offered& offered);
    static void send(Line& line, const Action& action);

    Network& network_;
    Plan plan_;
    std::unique_ptr<BackgroundRelay> own_relay_;
    Address address_;
    std::vector<Address> hosted_at_;
    std::vector<Line> lines_;
    RoomModel model_;
    std::optional<Problem> problem_;
};

}  // namespace gomoku::client
