#pragma once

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
};

using SubscriptionPtr = std::shared_ptr<Subscription>;

/// A room's subscriptions, and the output to them.
class Audience {
public:
    enum class Group : std::uint8_t { everyone, unguided, guided_spectators };

    Audience(std::string room, Journal& journal, Outbox& outbox)
        : journal_(journal),
          outbox_(outbox),
          listeners_(std::make_shared<Listeners>(Listeners{std::move(room)})) {}

    /// It hears the broadcasts that follow.
    void add(const SubscriptionPtr& subscription);
    /// Closes the connection too, if it had entered this room and follows no other.
    void remove(const SubscriptionPtr& subscription);
    /// Nobody hears another broadcast.
    void clear();

    void send(const Subscription& to, Message message);
    void broadcast(Outgoing outgoing, Group group);

private:
    /// As of the output that is going out now, which lags the room by a commit. So a newcomer
    /// hears exactly what follows its snapshot. Output may outlive the room, hence the sharing.
    struct Listeners {
        std::string room;
        std::vector<SubscriptionPtr> all;

        void deliver(const Outgoing& outgoing, Group group) const;
    };

    Journal& journal_;
    Outbox& outbox_;
    std::shared_ptr<Listeners> listeners_;
};

}  // namespace gomoku
