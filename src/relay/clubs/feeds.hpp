#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <list>
#include <memory>
#include <set>
#include <string>
#include <unordered_map>
#include <utility>
#include <variant>
#include <vector>

#include "access.hpp"
#include "relay/rooms/live_room.hpp"
#include "wall_progress.hpp"

namespace gomoku {

/// An answer in JSON.
using SerializedReply = std::variant<std::string, Refusal>;

/// Followed queries. After a change to its club each is asked again, with its follower's rights as
/// they are then, and its answer is sent if it differs. A club's take turns, so that a crowd of
/// followers never holds up a move. Followers of one wall, or one page of standings, share a feed,
/// whose answer is made once for them all.
class Feeds {
public:
    using Check = std::function<Outcome(const ClubQuery&, const std::string& player)>;
    using Ask =
        std::function<ClubReply(const ClubQuery&, const std::string& player, WallProgress&)>;

    /// `check` tells whether the player may ask the query.
    Feeds(const RoomServices& services, Scheduler& scheduler, Check check, Ask ask)
        : services_(services),
          scheduler_(scheduler),
          check_(std::move(check)),
          ask_(std::move(ask)) {}

    /// Gives the first answer. It replaces a feed of the same query.
    SerializedReply follow(const ParticipantPtr& who, const std::string& club,
                           const ClubQuery& query, const std::string& player);
    /// Those of that type, or if it is empty, all.
    void stop(Participant& who, std::string_view type = {});
    /// Sends every follower away.
    void shut_down(const Refusal& why);

    void on_change(const std::string& club, bool is_move);
    bool is_following(const std::string& club, const std::string& player) const;

private:
    /// Each takes turns apart from the others, so that a crowd that is told a result delays neither
    /// the moves on a wall nor a player's call to their board.
    enum class Queue : std::uint8_t { lists, walls, players };

    struct Feed;

    struct Follower {
        ParticipantPtr who;
        std::string player;
        /// The query as they sent it.
        std::string request;
        std::shared_ptr<Feed> feed;
        /// The hash of the last answer, unless it is a wall's.
        std::size_t sent = 0;
    };

    struct Feed : std::enable_shared_from_this<Feed> {
        Feed(Feeds& owner, std::string of, ClubQuery asked);

        std::string club;
        ClubQuery query;
        std::vector<Follower*> followers;
        /// The same for feeds with the same answers. Empty if those depend on who asks.
        std::string topic;
        /// Whether it is listed in `shared`.
        bool is_shared = false;
        Instant asked_at;
        Queue queue = Queue::lists;
        WallProgress wall;
        Timer timer;
    };

    struct ClubFeeds {
        /// Those whose timers are not set, which are all that a change has to look at.
        std::set<Feed*> idle_walls;
        std::set<Feed*> idle_lists;
        /// By topic: those that more followers may join.
        std::set<std::pair<std::string, Feed*>> shared;
        std::multiset<std::string> players;
        /// By queue: the earliest that another feed may be asked.
        std::array<Instant, 3> next_turns;
    };

    static Queue queue_for(const ClubAnswer& answer);
    void schedule(Feed& feed, ClubFeeds& feeds);
    /// Sets the feed to wait for the next change, or to go on if it is a wall with more to send. It
    /// may be destroyed instead, if its follower can join another.
    void rest(Feed& feed);
    /// Moves the feed's one follower to another with the same topic, if there is space.
    bool join_shared(Feed& feed, ClubFeeds& feeds);
    void push(Feed& feed);
    void send(Feed& feed, ClubAnswer answer);
    void deliver(std::vector<ParticipantPtr> to, std::string json);
    void end(const Follower& follower, const Refusal& why);
    void stop_where(Participant& who, const std::function<bool(const Follower&)>& matches);
    void leave_feed(Follower& follower);

    const RoomServices& services_;
    Scheduler& scheduler_;
    Check check_;
    Ask ask_;
    std::unordered_map<Participant*, std::list<Follower>> followers_;
    std::unordered_map<std::string, ClubFeeds> clubs_;
};

}  // namespace gomoku
