#include "audience.hpp"

#include <algorithm>
#include <bit>
#include <optional>

namespace gomoku {

LiveRoom* Participant::table() const {
    return subscriptions_.entered ? subscriptions_.entered->room : nullptr;
}

std::vector<SubscriptionPtr> Audience::seated() const {
    std::vector<SubscriptionPtr> all;
    for (const auto& views : seats_) all.insert(all.end(), views.begin(), views.end());
    return all;
}

Audience::Group Audience::group_of(const Subscription& subscription) {
    if (subscription.participant->takes_deltas()) return delta_takers;
    if (!subscription.participant->is_guided()) return unguided;
    return subscription.sender.seat ? guided_players : guided_spectators;
}

bool Audience::has_anyone_in(Group group) const {
    for (std::size_t bit = 0; bit < group_sizes_.size(); ++bit) {
        if ((group >> bit & 1) != 0 && group_sizes_[bit] > 0) return true;
    }
    return false;
}

void Audience::count(const Subscription& subscription, int change) {
    group_sizes_[std::countr_zero(unsigned{group_of(subscription)})] += change;
    if (subscription.sender.seat && subscription.participant->kind() != PlayerKind::computer)
        people_seated_ += change;
    ++revision_;
}

Subscription& Audience::add(Subscription newcomer) {
    const auto subscription = std::make_shared<Subscription>(std::move(newcomer));
    const std::optional<Seat> seat = subscription->sender.seat;
    (seat ? seats_[seat->index] : spectators_).push_back(subscription);
    count(*subscription, +1);
    Subscriptions& its = subscription->participant->subscriptions();
    if (subscription->followed) {
        its.followed.push_back(subscription.get());
    } else {
        its.entered = subscription.get();
        its.seat = seat;
    }
    journal_.after_commit([to = listeners_, subscription] {
        to->all.push_back({subscription, subscription->participant.get(), group_of(*subscription),
                           subscription->followed});
    });
    return *subscription;
}

void Audience::remove(const Subscription& leaving, const std::optional<Refusal>& why) {
    const std::optional<Seat> seat = leaving.sender.seat;
    std::vector<SubscriptionPtr>& group = seat ? seats_[seat->index] : spectators_;
    const auto found = std::ranges::find(group, &leaving, &SubscriptionPtr::get);
    const SubscriptionPtr subscription = std::move(*found);
    group.erase(found);
    if (!seat) announce_spectators();
    journal_.after_commit([to = listeners_, subscription] {
        to->all.erase(std::ranges::find(to->all, subscription, &Listener::subscription));
    });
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
    count(*subscription, -1);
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
    if (!has_anyone_in(group)) return;
    journal_.after_commit(
        [to = listeners_, outgoing = std::move(outgoing), group] { to->deliver(outgoing, group); });
}

void Audience::broadcast_delta(std::string json) {
    json += '\n';
    journal_.after_commit([to = listeners_, line = std::move(json)] { to->deliver_delta(line); });
}

void Audience::Listeners::deliver(const Outgoing& outgoing, Group group) const {
    std::optional<Outgoing> wrapped;
    for (const Listener& listener : all) {
        if ((listener.group & group) == 0) continue;
        if (listener.followed && !wrapped) wrapped = as_followed(room, outgoing);
        listener.participant->deliver(listener.followed ? *wrapped : outgoing);
    }
}

void Audience::Listeners::deliver_delta(const std::string& line) const {
    std::string wrapped;
    for (const Listener& listener : all) {
        if (listener.group != delta_takers) continue;
        if (listener.followed && wrapped.empty())
            wrapped = followed_json(room, std::string_view(line).substr(0, line.size() - 1)) + '\n';
        listener.participant->deliver_answer(listener.followed ? wrapped : line);
    }
}

}  // namespace gomoku
