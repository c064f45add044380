#pragma once

#include <array>
#include <functional>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "club_registry.hpp"
#include "relay/rooms/room_registry.hpp"

namespace gomoku {

/// One of a club's games: a tournament's board, or a challenge. It is a copy.
using ClubGame = BoardRow;

/// Opens the clubs' rooms, says who may be in them, and records how their games end.
class ClubRooms final : public RoomHost {
public:
    /// Called when something happens in a room of that club.
    using Observer = std::function<void(const std::string& club, bool is_move)>;

    ClubRooms(const RoomServices& services, Scheduler& scheduler, RoomRegistry& rooms,
              ClubRegistry& clubs, Observer observer)
        : services_(services),
          scheduler_(scheduler),
          rooms_(rooms),
          clubs_(clubs),
          observer_(std::move(observer)) {}

    /// Takes charge of the rooms that the journal brought back. Their waits begin afresh.
    void reopen();

    /// Null unless it is open.
    const LiveRoom* find(const std::string& code) const { return rooms_.find(code); }
    bool has_started(const Pairing& pairing) const;
    /// Until a player who is missing forfeits, or a challenge runs out.
    std::optional<Millis> wait_left(const Club& club, const std::string& code) const;
    /// Those whose rooms are open.
    std::vector<ClubGame> open_games(const Club& club) const;
    /// The same without copies. `visit` may change nothing.
    void for_each_open(const Club& club,
                       const std::function<void(const BoardPlace&, const Pairing&)>& visit) const;

    /// A tournament's rooms count as the origin's `boards`, and a challenge as one of its `rooms`.
    Outcome check_space(std::size_t rooms, const Origin* origin, unsigned Origin::* counter) const;
    std::string new_room_code() const;
    /// For a game that the club has, with a code from above. It counts against the origin.
    void open(const Club& club, const ClubGame& game, const std::shared_ptr<Origin>& origin);
    /// Does nothing unless it is open. A game in play ends with no winner.
    void close(const std::string& code, const Refusal& why);
    /// Closes at most that many of a tournament's rooms. Returns whether that was all.
    bool close_boards(const Club& club, const std::string& tournament, std::size_t most);
    /// Closes a challenge that has not started, and deletes it.
    void cancel_challenge(const Club& club, const std::string& code);
    /// Records a result that was not played out in the room, and closes that.
    void decide(const Club& club, ClubGame game, std::vector<double> points, bool forfeit);
    /// Call after any change to who may do what, to names, to the chat, or to a wait.
    void follow_club(const Club& club);
    /// From the recent lines of the open rooms.
    void erase_chat(const Club& club, const std::string& name);

    std::optional<RoomAccess> access(const RoomState& room,
                                     const std::string& player) const override;
    bool may_see(const std::string& club, const std::string& tournament,
                 const std::string& player) const override;
    std::optional<Refusal> objection_to_chat(const RoomState& room,
                                             const std::string& player) const override;
    void on_chat(const RoomState& room, const std::string& player, const ChatLine& line) override;
    void on_event(const RoomState& room, const Event& event) override;
    void on_closed(const RoomState& room) override;

private:
    /// The club's code, and the room's.
    using Key = std::pair<std::string, std::string>;

    struct Hosted {
        Hosted(ClubRooms& owner, const Key& key, BoardPlace at);

        BoardPlace place;
        /// For the players to come. Unset if nobody forfeits.
        std::optional<Millis> wait;
        std::array<bool, max_seats> has_left{};
        Timer timer;
    };

    void host(const Club& club, const BoardPlace& place, const Pairing& pairing);
    void start_wait(const Club& club, Hosted& hosted, const Pairing& pairing);
    void on_wait_over(Key key);
    void record(const Club& club, ClubGame game);
    /// Null for a room that is not a club's.
    const Pairing* pairing_in(const RoomState& room) const;
    bool has_chat(const Club& club) const;

    const RoomServices& services_;
    Scheduler& scheduler_;
    RoomRegistry& rooms_;
    ClubRegistry& clubs_;
    Observer observer_;
    std::map<Key, Hosted> hosted_;
};

/// Whether one of the players has a card that no device has used.
bool is_on_real_board(const Club& club, const Pairing& pairing);

}  // namespace gomoku
