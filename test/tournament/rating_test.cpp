#include <array>
#include <cmath>
#include <map>

#include "support/catch.hpp"
#include "support/rng.hpp"
#include "tournament/rating_history.hpp"

namespace gomoku::test {
namespace {

constexpr std::int64_t a_day = 24 * 60 * 60 * 1000;

TEST_CASE("Glicko-2 gives the figures of Glickman's worked example", "[tournament]") {
    const std::array<RatedResult, 3> results{{{{1400, 30}, 1}, {{1550, 100}, 0}, {{1700, 300}, 0}}};
    const Rating after = rate({1500, 200, 0.06}, results);
    CHECK(std::abs(after.value - 1464.0507) < 0.0001);
    CHECK(std::abs(after.deviation - 151.5165) < 0.0001);
    CHECK(std::abs(after.volatility - 0.059996) < 0.000001);
}

TEST_CASE("a rating settles with games, and is provisional again after a year without",
          "[tournament]") {
    RatingHistory history;
    for (int game = 1; game <= 30; ++game) history.put({game, {1, 2}, {0.5, 0.5}});
    CHECK(history.rating_at(3, 0) == Rating{});
    CHECK_FALSE(history.rating_at(1, 30 * a_day).is_provisional());
    CHECK(history.rating_at(1, 365 * a_day).is_provisional());
    CHECK(history.rating_at(1, 100'000 * a_day).deviation == Rating{}.deviation);
}

TEST_CASE("after any corrections, ratings are as if the results had always been so",
          "[tournament]") {
    Rng rng(7);
    RatingHistory corrected;
    std::map<std::int64_t, RatedGame> truth;
    for (int step = 0; step < 600; ++step) {
        const std::int64_t finished = rng.between(1, 60) * a_day;
        if (rng.one_in(4)) {
            corrected.erase(finished);
            truth.erase(finished);
        } else {
            const double points = rng.below(3) / 2.0;
            corrected.put(truth[finished] = {finished,
                                             {rng.between(1, 3), rng.between(4, 6)},
                                             {points, 1 - points}});
        }
        if (rng.one_in(2)) continue;
        RatingHistory afresh;
        for (const auto& [time, game] : truth) afresh.put(game);
        const MemberId member = rng.between(1, 6);
        REQUIRE(corrected.of(member).size() == afresh.of(member).size());
        REQUIRE(corrected.rating_at(member, 99 * a_day) == afresh.rating_at(member, 99 * a_day));
    }
}

}  // namespace
}  // namespace gomoku::test
