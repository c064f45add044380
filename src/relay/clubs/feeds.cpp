#include "feeds.hpp"

#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

namespace gomoku {
namespace {

constexpr Millis list_interval{200};
constexpr Millis wall_interval{100};
/// Between any two feeds of one queue.
constexpr Millis list_spacing{1};
constexpr Millis wall_spacing{4};

bool is_wall(const ClubQuery& query) {
    return std::holds_alternative<command::GetWall>(query);
}

std::string query_text(const ClubQuery& query) {
    return request_json(ClubRequest(query));
}

}  // namespace

Feeds::Feed::Feed(Feeds& owner, ParticipantPtr to, std::string of, ClubQuery asked, std::string by)
    : who(std::move(to)),
      club(std::move(of)),
      query(std::move(asked)),
      player(std::move(by)),
      asked_at(owner.services_.loop.now()),
      timer(owner.scheduler_, [&owner, this] { owner.push(*this); }) {}

ClubReply Feeds::follow(const ParticipantPtr& who, const std::string& club, const ClubQuery& query,
                        const std::string& player) {
    const std::string text = query_text(query);
    stop_where(*who, [&](const Feed& feed) {
        return feed.query.index() == query.index() && query_text(feed.query) == text;
    });
    if (who->subscriptions().feeds >= max_feeds) return refusal::too_many_feeds();

    // A first feed makes its player online, which the first answer must show already.
    if (!player.empty() && !is_following(club, player)) on_change(club, false);
    Feed& feed = feeds_[who.get()].emplace_back(*this, who, club, query, player);
    followers_[club].players.insert(player);
    ++who->subscriptions().feeds;
    ClubReply reply = ask_(query, player, feed.wall);
    if (const auto* answer = std::get_if<ClubAnswer>(&reply)) {
        feed.sent = std::hash<std::string>()(answer_json(*answer));
        rest(feed, *answer);
    } else {
        stop_where(*who, [&](const Feed& each) { return &each == &feed; });
    }
    return reply;
}

void Feeds::stop(Participant& who, std::string_view type) {
    stop_where(who,
               [&](const Feed& feed) { return type.empty() || type_name_of(feed.query) == type; });
}

void Feeds::shut_down(const Refusal& why) {
    while (!feeds_.empty()) {
        const ParticipantPtr who = feeds_.begin()->second.front().who;
        stop(*who);
        services_.outbox.send(who, why);
        services_.outbox.close(who);
    }
}

void Feeds::on_change(const std::string& club, bool is_move) {
    const auto found = followers_.find(club);
    if (found == followers_.end()) return;
    Followers& followers = found->second;
    std::vector<Feed*> due(followers.idle_walls.begin(), followers.idle_walls.end());
    followers.idle_walls.clear();
    if (!is_move)
        std::ranges::copy(std::exchange(followers.idle_lists, {}), std::back_inserter(due));
    std::ranges::sort(due, {}, &Feed::asked_at);
    for (Feed* feed : due) schedule(*feed, followers);
}

bool Feeds::is_following(const std::string& club, const std::string& player) const {
    const auto found = followers_.find(club);
    return found != followers_.end() && found->second.players.contains(player);
}

void Feeds::schedule(Feed& feed, Followers& followers) {
    const bool of_wall = feed.queue == Queue::walls;
    Instant& turn = followers.last_turns[static_cast<std::size_t>(feed.queue)];
    turn = std::max({services_.loop.now(), turn + (of_wall ? wall_spacing : list_spacing),
                     feed.asked_at + (of_wall ? wall_interval : list_interval)});
    feed.timer.set(turn);
}

void Feeds::rest(Feed& feed, const ClubAnswer& answer) {
    const auto* tournament = std::get_if<answer::Tournament>(&answer);
    feed.queue = is_wall(feed.query)             ? Queue::walls
                 : tournament && tournament->you ? Queue::players
                                                 : Queue::lists;
    Followers& followers = followers_.at(feed.club);
    if (feed.wall.has_more) return schedule(feed, followers);
    (is_wall(feed.query) ? followers.idle_walls : followers.idle_lists).insert(&feed);
}

void Feeds::push(Feed& feed) {
    const ParticipantPtr who = feed.who;
    const auto send = [&](std::string line) {
        line.replace(line.size() - 1, 1, ",\"pushed\":true}\n");
        services_.journal.after_commit(
            [who, line = std::move(line)] { who->deliver_answer(line); });
    };
    feed.asked_at = services_.loop.now();
    ClubReply reply = ask_(feed.query, feed.player, feed.wall);
    if (auto* refused = std::get_if<Refusal>(&reply)) {
        const answer::FeedEnded ended{std::string(type_name_of(feed.query)), std::move(*refused)};
        stop_where(*who, [&](const Feed& each) { return &each == &feed; });
        return send(answer_json(ClubAnswer(ended)));
    }
    rest(feed, std::get<ClubAnswer>(reply));
    std::string line = answer_json(std::get<ClubAnswer>(std::move(reply)));
    const std::size_t hash = std::hash<std::string>()(line);
    const bool differs = std::exchange(feed.sent, hash) != hash;
    if (is_wall(feed.query) ? feed.wall.has_news : differs) send(std::move(line));
}

void Feeds::stop_where(Participant& who, const std::function<bool(const Feed&)>& matches) {
    const auto found = feeds_.find(&who);
    if (found == feeds_.end()) return;
    std::list<Feed>& feeds = found->second;
    // They are destroyed last, since they may be all that keeps the participant alive.
    std::list<Feed> stopped;
    for (auto next = feeds.begin(); next != feeds.end();) {
        const auto feed = next++;
        if (matches(*feed)) stopped.splice(stopped.end(), feeds, feed);
    }
    who.subscriptions().feeds = feeds.size();
    if (feeds.empty()) feeds_.erase(found);
    for (Feed& feed : stopped) {
        Followers& followers = followers_.at(feed.club);
        followers.idle_walls.erase(&feed);
        followers.idle_lists.erase(&feed);
        followers.players.erase(followers.players.find(feed.player));
        if (followers.players.empty()) followers_.erase(feed.club);
        if (!feed.player.empty() && !is_following(feed.club, feed.player))
            on_change(feed.club, false);
    }
}

}  // namespace gomoku
