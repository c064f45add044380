#include "feeds.hpp"

#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

namespace gomoku {
namespace {

constexpr Millis list_interval{200};
constexpr Millis wall_interval{100};
/// What each follower takes of its queue's time.
constexpr Millis list_spacing{1};
constexpr Millis wall_spacing{4};
/// They are all written to at once.
constexpr std::size_t most_followers_of_a_feed = 16;

bool is_wall(const ClubQuery& query) {
    return std::holds_alternative<command::GetWall>(query);
}

std::string topic_of(const ClubQuery& query) {
    if (const auto* wall = std::get_if<command::GetWall>(&query)) return wall->tournament;
    const auto* standings = std::get_if<command::GetStandings>(&query);
    return standings ? standings->tournament + '/' + std::to_string(standings->page) : "";
}

}  // namespace

Feeds::Feed::Feed(Feeds& owner, std::string of, ClubQuery asked)
    : club(std::move(of)),
      query(std::move(asked)),
      topic(topic_of(query)),
      asked_at(owner.services_.loop.now()),
      timer(owner.scheduler_, [&owner, this] { owner.push(*this); }) {}

SerializedReply Feeds::follow(const ParticipantPtr& who, const std::string& club,
                              const ClubQuery& query, const std::string& player) {
    const std::string request = request_json(ClubRequest(query));
    stop_where(*who, [&](const Follower& each) { return each.request == request; });
    if (who->subscriptions().feeds >= max_feeds) return refusal::too_many_feeds();

    // A first feed makes its player online, which the first answer must show already.
    if (!player.empty() && !is_following(club, player)) on_change(club, false);
    const auto feed = std::make_shared<Feed>(*this, club, query);
    Follower& follower = followers_[who.get()].emplace_back(Follower{who, player, request, feed});
    feed->followers = {&follower};
    clubs_[club].players.insert(player);
    ++who->subscriptions().feeds;
    ClubReply reply = ask_(query, player, feed->wall);
    if (auto* refused = std::get_if<Refusal>(&reply)) {
        stop_where(*who, [&](const Follower& each) { return &each == &follower; });
        return std::move(*refused);
    }
    feed->queue = queue_for(std::get<ClubAnswer>(reply));
    std::string json = answer_json(std::get<ClubAnswer>(std::move(reply)));
    if (!is_wall(query)) follower.sent = std::hash<std::string>()(json);
    rest(*feed);
    return json;
}

void Feeds::stop(Participant& who, std::string_view type) {
    stop_where(who, [&](const Follower& each) {
        return type.empty() || type_name_of(each.feed->query) == type;
    });
}

void Feeds::shut_down(const Refusal& why) {
    while (!followers_.empty()) {
        const ParticipantPtr who = followers_.begin()->second.front().who;
        stop(*who);
        services_.outbox.send(who, why);
        services_.outbox.close(who);
    }
}

void Feeds::on_change(const std::string& club, bool is_move) {
    const auto found = clubs_.find(club);
    if (found == clubs_.end()) return;
    ClubFeeds& feeds = found->second;
    std::vector<Feed*> due(feeds.idle_walls.begin(), feeds.idle_walls.end());
    feeds.idle_walls.clear();
    if (!is_move) std::ranges::copy(std::exchange(feeds.idle_lists, {}), std::back_inserter(due));
    std::ranges::sort(due, {}, &Feed::asked_at);
    for (Feed* feed : due) schedule(*feed, feeds);
}

bool Feeds::is_following(const std::string& club, const std::string& player) const {
    const auto found = clubs_.find(club);
    return found != clubs_.end() && found->second.players.contains(player);
}

Feeds::Queue Feeds::queue_for(const ClubAnswer& answer) {
    if (std::holds_alternative<answer::Wall>(answer)) return Queue::walls;
    const auto* tournament = std::get_if<answer::Tournament>(&answer);
    return tournament && tournament->you ? Queue::players : Queue::lists;
}

void Feeds::schedule(Feed& feed, ClubFeeds& feeds) {
    const bool of_wall = feed.queue == Queue::walls;
    Instant& next_turn = feeds.next_turns[static_cast<std::size_t>(feed.queue)];
    const Instant turn = std::max({services_.loop.now(), next_turn,
                                   feed.asked_at + (of_wall ? wall_interval : list_interval)});
    next_turn = turn + (of_wall ? wall_spacing : list_spacing) * std::ssize(feed.followers);
    feed.timer.set(turn);
}

void Feeds::rest(Feed& feed) {
    ClubFeeds& feeds = clubs_.at(feed.club);
    // A new wall catches up alone, or the others would be sent every board again.
    if (!feed.topic.empty() && !feed.is_shared && feed.wall.has_every_board()) {
        if (join_shared(feed, feeds)) return;
        feed.is_shared = true;
        feeds.shared.emplace(feed.topic, &feed);
    }
    if (feed.wall.has_more) return schedule(feed, feeds);
    (is_wall(feed.query) ? feeds.idle_walls : feeds.idle_lists).insert(&feed);
}

bool Feeds::join_shared(Feed& feed, ClubFeeds& feeds) {
    for (auto next = feeds.shared.lower_bound({feed.topic, nullptr});
         next != feeds.shared.end() && next->first == feed.topic; ++next) {
        Feed& other = *next->second;
        if (other.followers.size() == most_followers_of_a_feed || !other.wall.merge(feed.wall))
            continue;
        other.followers.emplace_back(feed.followers.front())->feed = other.shared_from_this();
        if (!other.wall.has_every_board() && feeds.idle_walls.erase(&other) > 0)
            schedule(other, feeds);
        return true;
    }
    return false;
}

void Feeds::push(Feed& feed) {
    const std::shared_ptr<Feed> kept_alive = feed.shared_from_this();
    feed.asked_at = services_.loop.now();
    for (const Follower* follower : std::vector(feed.followers)) {
        if (const Outcome refused = check_(feed.query, follower->player)) end(*follower, *refused);
    }
    if (feed.followers.empty()) return;
    ClubReply reply = ask_(feed.query, feed.followers.front()->player, feed.wall);
    if (const auto* refused = std::get_if<Refusal>(&reply)) {
        while (!feed.followers.empty()) end(*feed.followers.back(), *refused);
        return;
    }
    feed.queue = queue_for(std::get<ClubAnswer>(reply));
    send(feed, std::get<ClubAnswer>(std::move(reply)));
    rest(feed);
}

void Feeds::send(Feed& feed, ClubAnswer answer) {
    const bool of_wall = is_wall(feed.query);
    if (of_wall && !feed.wall.has_news) return;
    std::string json = answer_json(std::move(answer));
    const std::size_t hash = of_wall ? 0 : std::hash<std::string>()(json);
    std::vector<ParticipantPtr> to;
    for (Follower* follower : feed.followers) {
        if (of_wall || std::exchange(follower->sent, hash) != hash) to.push_back(follower->who);
    }
    if (!to.empty()) deliver(std::move(to), std::move(json));
}

void Feeds::deliver(std::vector<ParticipantPtr> to, std::string json) {
    json.replace(json.size() - 1, 1, ",\"pushed\":true}\n");
    services_.journal.after_commit([to = std::move(to), line = std::move(json)] {
        for (const ParticipantPtr& who : to) who->deliver_answer(line);
    });
}

void Feeds::end(const Follower& follower, const Refusal& why) {
    const ParticipantPtr who = follower.who;
    const answer::FeedEnded ended{std::string(type_name_of(follower.feed->query)), why};
    stop_where(*who, [&](const Follower& each) { return &each == &follower; });
    deliver({who}, answer_json(ClubAnswer(ended)));
}

void Feeds::stop_where(Participant& who, const std::function<bool(const Follower&)>& matches) {
    const auto found = followers_.find(&who);
    if (found == followers_.end()) return;
    std::list<Follower>& own = found->second;
    // They are destroyed last, since they may be all that keeps the participant alive.
    std::list<Follower> stopped;
    for (auto next = own.begin(); next != own.end();) {
        const auto follower = next++;
        if (matches(*follower)) stopped.splice(stopped.end(), own, follower);
    }
    who.subscriptions().feeds = own.size();
    if (own.empty()) followers_.erase(found);
    for (Follower& follower : stopped) leave_feed(follower);
}

void Feeds::leave_feed(Follower& follower) {
    Feed& feed = *follower.feed;
    ClubFeeds& feeds = clubs_.at(feed.club);
    std::erase(feed.followers, &follower);
    if (feed.followers.empty()) {
        feeds.idle_walls.erase(&feed);
        feeds.idle_lists.erase(&feed);
        feeds.shared.erase({feed.topic, &feed});
    }
    feeds.players.erase(feeds.players.find(follower.player));
    if (feeds.players.empty()) clubs_.erase(feed.club);
    if (!follower.player.empty() && !is_following(feed.club, follower.player))
        on_change(feed.club, false);
}

}  // namespace gomoku
