#include "my_homework.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace gomoku::client {

MyHomework::MyHomework(Network& network, const std::vector<PlayerKey>& players)
    : network_(&network) {
    constexpr Millis refresh_period{10'000};
    for (const PlayerKey& player : players) relays_.emplace_back(network, player, refresh_period);
}

bool MyHomework::poll(Instant now) {
    bool changed = false;
    for (MyTournaments& relay : relays_) {
        if (!relay.poll(now)) continue;
        changed = true;
        look_up(relay);
    }
    return lookups_.remove_if([this](ClubLookup& each) { return advance(each); }) > 0 || changed;
}

std::vector<OwnAssignment> MyHomework::assignments() const {
    std::vector<OwnAssignment> all = known_;
    std::ranges::stable_sort(all, std::greater(), [](const OwnAssignment& each) {
        return std::pair(each.summary.left > 0, each.summary.created);
    });
    return all;
}

bool MyHomework::is_loading() const {
    return !lookups_.empty() || std::ranges::any_of(relays_, [](const MyTournaments& relay) {
        return !relay.list() && !relay.problem();
    });
}

std::optional<Problem> MyHomework::problem() const {
    for (const MyTournaments& relay : relays_) {
        if (relay.problem()) return relay.problem();
    }
    return std::nullopt;
}

RelayQuery MyHomework::query_for(const PlayerKey& player, const std::string& club, int page) const {
    return {*network_, player.address,
            ClubRequest(ClubQuery(command::GetHomework{{club, player.key}, page}))};
}

void MyHomework::look_up(const MyTournaments& relay) {
    if (!relay.list() || relay.problem()) return;
    const PlayerKey& player = relay.player();
    std::vector<ClubSummary> clubs = relay.list()->clubs;
    std::erase_if(clubs, [](const ClubSummary& club) { return club.name.empty(); });
    std::erase_if(known_, [&](const OwnAssignment& each) {
        return each.player.key == player.key &&
               std::ranges::count(clubs, each.club, &ClubSummary::code) == 0;
    });
    for (const ClubSummary& club : clubs)
        lookups_.push_back({player, club, query_for(player, club.code, 0)});
}

bool MyHomework::advance(ClubLookup& lookup) {
    if (!lookup.query.poll()) return false;
    const auto pages = lookup.query.club_answers<answer::Homework>();
    if (pages.empty()) return true;
    const answer::Homework& page = pages.front();
    for (const AssignmentSummary& each : page.assignments)
        lookup.found.push_back({lookup.player, lookup.club.code, lookup.club.title, each});
    if (page.page + 1 < page.pages && !page.assignments.empty()) {
        lookup.query = query_for(lookup.player, lookup.club.code, page.page + 1);
        return false;
    }
    std::erase_if(known_, [&](const OwnAssignment& each) { return each.club == lookup.club.code; });
    std::ranges::move(lookup.found, std::back_inserter(known_));
    return true;
}

}  // namespace gomoku::client
