#include "rating_history.hpp"

#include <algorithm>

namespace gomoku {
namespace {

/// A year without a game makes a settled rating provisional again.
constexpr double idle_periods_a_millisecond = 0.25 / (24 * 60 * 60 * 1000);

Rating latest_of(const std::vector<RatingHistory::Step>& steps, std::int64_t now) {
    if (steps.empty()) return {};
    const auto idle = std::max<std::int64_t>(now - steps.back().game->finished, 0);
    return after_idling(steps.back().after, static_cast<double>(idle) * idle_periods_a_millisecond);
}

}  // namespace

void RatingHistory::put(RatedGame game) {
    const std::int64_t finished = game.finished;
    erase(finished);
    games_.emplace(finished, std::move(game));
}

void RatingHistory::erase(std::int64_t finished) {
    for (auto later = games_.lower_bound(finished);
         later != games_.end() && later->first < counted_before_; ++later) {
        for (const MemberId player : later->second.players) steps_[player].pop_back();
    }
    counted_before_ = std::min(counted_before_, finished);
    games_.erase(finished);
}

const std::vector<RatingHistory::Step>& RatingHistory::of(MemberId member) const {
    catch_up();
    return steps_[member];
}

Rating RatingHistory::rating_at(MemberId member, std::int64_t now) const {
    return latest_of(of(member), now);
}

void RatingHistory::catch_up() const {
    for (auto next = games_.lower_bound(counted_before_); next != games_.end(); ++next) {
        const RatedGame& game = next->second;
        const std::array before{latest_of(steps_[game.players[0]], game.finished),
                                latest_of(steps_[game.players[1]], game.finished)};
        for (const std::size_t seat : {0, 1}) {
            const std::array result{RatedResult{before[1 - seat], game.points[seat]}};
            steps_[game.players[seat]].push_back({&game, rate(before[seat], result)});
        }
        counted_before_ = game.finished + 1;
    }
}

}  // namespace gomoku
