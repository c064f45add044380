#include "audience.hpp"

#include <optional>

namespace gomoku {
namespace {

bool belongs_to(Audience::Group group, const Subscription& subscription) {
    switch (group) {
        case Audience::Group::everyone: return true;
        case Audience::Group::unguided: return !subscription.participant->is_guided();
        case Audience::Group::guided_spectators: break;
    }
    return subscription.participant->is_guided() && !subscription.sender.seat;
}

}  // namespace

LiveRoom* Participant::table() const {
    return subscriptions_.entered ? subscriptions_.entered->room : nullptr;
}

void Audience::add(const SubscriptionPtr& subscription) {
    Subscriptions& its = subscription->participant->subscriptions();
    if (subscription->followed) {
        its.followed.push_back(subscription.get());
    } else {
        its.entered = subscription.get();
        its.seat = subscription->sender.seat;
    }
    journal_.after_commit([to = listeners_, subscription] { to->all.push_back(subscription); });
}

void Audience::remove(const SubscriptionPtr& subscription) {
    journal_.after_commit([to = listeners_, subscription] { std::erase(to->all, subscription); });
    Subscriptions& its = subscription->participant->subscriptions();
    if (subscription->followed) {
        std::erase(its.followed, subscription.get());
        return;
    }
    its.entered = nullptr;
    if (its.empty()) outbox_.close(subscription->participant);
}

void Audience::clear() {
    journal_.after_commit([to = listeners_] { to->all.clear(); });
}

void Audience::send(const Subscription& to, Message message) {
    if (to.followed)
        return outbox_.send_followed(to.participant, listeners_->room, std::move(message));
    outbox_.send(to.participant, std::move(message));
}

void Audience::broadcast(Outgoing outgoing, Group group) {
    journal_.after_commit(
        [to = listeners_, outgoing = std::move(outgoing), group] { to->deliver(outgoing, group); });
}

void Audience::Listeners::deliver(const Outgoing& outgoing, Group group) const {
    std::optional<Outgoing> wrapped;
    for (const SubscriptionPtr& listener : all) {
        if (!belongs_to(group, *listener)) continue;
        if (listener->followed && !wrapped) wrapped = as_followed(room, outgoing);
        listener->participant->deliver(listener->followed ? *wrapped : outgoing);
    }
}

}  // namespace gomoku
