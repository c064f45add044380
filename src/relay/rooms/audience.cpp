#include "audience.hpp"

#include <algorithm>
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

std::vector<SubscriptionPtr> Audience::seated() const {
    std::vector<SubscriptionPtr> all;
    for (const auto& views : seats_) all.insert(all.end(), views.begin(), views.end());
    return all;
}

bool Audience::has_person_seated() const {
    return std::ranges::any_of(seats_, [](const auto& views) {
        return !views.empty() && views.front()->participant->kind() != PlayerKind::computer;
    });
}

Subscription& Audience::add(Subscription newcomer) {
    const auto subscription = std::make_shared<Subscription>(std::move(newcomer));
    const std::optional<Seat> seat = subscription->sender.seat;
    (seat ? seats_[seat->index] : spectators_).push_back(subscription);
    has_had_guided_ = has_had_guided_ || subscription->participant->is_guided();
    Subscriptions& its = subscription->participant->subscriptions();
    if (subscription->followed) {
        its.followed.push_back(subscription.get());
    } else {
        its.entered = subscription.get();
        its.seat = seat;
    }
    journal_.after_commit([to = listeners_, subscription] { to->all.push_back(subscription); });
    return *subscription;
}

void Audience::remove(const Subscription& leaving, const std::optional<Refusal>& why) {
    const std::optional<Seat> seat = leaving.sender.seat;
    std::vector<SubscriptionPtr>& group = seat ? seats_[seat->index] : spectators_;
    const auto found = std::ranges::find(group, &leaving, &SubscriptionPtr::get);
    const SubscriptionPtr subscription = std::move(*found);
    group.erase(found);
    if (!seat) announce_spectators();
    journal_.after_commit([to = listeners_, subscription] { std::erase(to->all, subscription); });
    detach(subscription, why);
}

void Audience::remove_all_at(Seat seat, const Refusal& why) {
    while (!at(seat).empty()) remove(*at(seat).front(), why);
}

void Audience::remove_all(const Refusal& why) {
    journal_.after_commit([to = listeners_] { to->all.clear(); });
    for (const SubscriptionPtr& spectator : std::exchange(spectators_, {})) detach(spectator, why);
    for (const SubscriptionPtr& player : seated()) detach(player, why);
    seats_ = {};
}

void Audience::announce_spectators() {
    for (const SubscriptionPtr& player : seated()) {
        send(*player, Spectators{static_cast<int>(spectators_.size())});
    }
}

void Audience::detach(const SubscriptionPtr& subscription, const std::optional<Refusal>& why) {
    if (why) send(*subscription, *why);
    Subscriptions& its = subscription->participant->subscriptions();
    if (subscription->followed) {
        std::erase(its.followed, subscription.get());
        return;
    }
    its.entered = nullptr;
    // One that waits for an answer, as to `forget`, stays to get it.
    if (its.empty() && !subscription->participant->requests().held)
        outbox_.close(subscription->participant);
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
