#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "outbox.hpp"

namespace gomoku {

/// One participant's place in one room.
struct Subscription {
    ParticipantPtr participant;
    LiveRoom* room = nullptr;
    Sender sender;
    /// A spectator who cannot act, and whose messages name the room.
    bool followed = false;
    /// In a club's room: the hash of the key that it came with.
    std::string player;
};

using SubscriptionPtr = std::shared_ptr<Subscription>;

/// A room's subscriptions, and the output to them.
class Audience {
public:
    /// Each subscription is in one of the first four. The others join several.
    enum Group : std::uint8_t {
        unguided = 1,
        guided_players = 2,
        guided_spectators = 4,
        delta_takers = 8,
        guided = guided_players | guided_spectators,
        event_takers = unguided | guided,
        everyone = event_takers | delta_takers,
    };

    static Group group_of(const Subscription& subscription);

    Audience(std::string room, Journal& journal, Outbox& outbox)
        : journal_(journal),
          outbox_(outbox),
          listeners_(std::make_shared<Listeners>(Listeners{std::move(room)})) {}

    /// A player may look at one seat from several devices. Oldest first.
    const std::vector<SubscriptionPtr>& at(Seat seat) const { return seats_[seat.index]; }
    const std::vector<SubscriptionPtr>& spectators() const { return spectators_; }
    /// All who have a seat, computers included.
    std::vector<SubscriptionPtr> seated() const;
    bool has_person_seated() const { return people_seated_ > 0; }
    bool has_anyone_in(Group group) const;
    /// Rises whenever someone comes or goes.
    unsigned revision() const { return revision_; }

    /// It hears the broadcasts that follow.
    Subscription& add(Subscription newcomer);
    /// Tells it why, if that is given. Closes the connection too, if it had entered this room and
    /// follows no other.
    void remove(const Subscription& leaving, const std::optional<Refusal>& why = {});
    void remove_all_at(Seat seat, const Refusal& why);
    void remove_all(const Refusal& why);
    /// Only players are told: telling every spectator of every other would cost their number
    /// squared.
    void announce_spectators();

    void send(const Subscription& to, Message message);
    void broadcast(Outgoing outgoing, Group group);
    /// `json` has no line ending.
    void broadcast_delta(std::string json);

private:
    /// It repeats what a broadcast needs of the subscription, which saves a cache miss.
    struct Listener {
        SubscriptionPtr subscription;
        Participant* participant = nullptr;
        Group group = unguided;
        bool followed = false;
    };

    /// As of the output that is going out now, which lags the room by a commit. So a newcomer
    /// hears exactly what follows its snapshot. Output may outlive the room, hence the sharing.
    struct Listeners {
        std::string room;
        std::vector<Listener> all;

        void deliver(const Outgoing& outgoing, Group group) const;
        void deliver_delta(const std::string& line) const;
    };

    void count(const Subscription& subscription, int change);
    void detach(const SubscriptionPtr& subscription, const std::optional<Refusal>& why);

    Journal& journal_;
    Outbox& outbox_;
    std::shared_ptr<Listeners> listeners_;
    /// By the number of the group's bit.
    std::array<int, 4> group_sizes_{};
    int people_seated_ = 0;
    unsigned revision_ = 0;
    std::array<std::vector<SubscriptionPtr>, max_seats> seats_;
    std::vector<SubscriptionPtr> spectators_;
};

}  // namespace gomoku
