#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <list>
#include <map>
#include <set>
#include <string>
#include <unordered_map>

#include "access.hpp"
#include "relay/rooms/live_room.hpp"
#include "wall_progress.hpp"

namespace gomoku {

/// Followed queries. After a change to its club each is asked again, with its follower's rights as
/// they are then, and its answer is sent if it differs. A club's take turns, so that a crowd of
/// followers never holds up a move.
class Feeds {
public:
    using Ask =
        std::function<ClubReply(const ClubQuery&, const std::string& player, WallProgress&)>;

    Feeds(const RoomServices& services, Scheduler& scheduler, Ask ask)
        : services_(services), scheduler_(scheduler), ask_(std::move(ask)) {}

    /// Gives the first answer. It replaces a feed of the same query.
    ClubReply follow(const ParticipantPtr& who, const std::string& club, const ClubQuery& query,
                     const std::string& player);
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

    struct Feed {
        Feed(Feeds& owner, ParticipantPtr to, std::string of, ClubQuery asked, std::string by);

        ParticipantPtr who;
        std::string club;
        ClubQuery query;
        std::string player;
        /// The hash of the last answer.
        std::size_t sent = 0;
        Instant asked_at;
        Queue queue = Queue::lists;
        WallProgress wall;
        Timer timer;
    };

    struct Followers {
        /// Those whose timers are not set, which are all that a change has to look at.
        std::set<Feed*> idle_walls;
        std::set<Feed*> idle_lists;
        std::multiset<std::string> players;
        /// By queue: when its last feed is to be asked.
        std::array<Instant, 3> last_turns;
    };

    void schedule(Feed& feed, Followers& followers);
    /// Sets the feed to wait for the next change, or to go on if it is a wall with more to send.
    void rest(Feed& feed, const ClubAnswer& answer);
    void push(Feed& feed);
    void stop_where(Participant& who, const std::function<bool(const Feed&)>& matches);

    const RoomServices& services_;
    Scheduler& scheduler_;
    Ask ask_;
    std::unordered_map<Participant*, std::list<Feed>> feeds_;
    std::unordered_map<std::string, Followers> followers_;
};

}  // namespace gomoku
