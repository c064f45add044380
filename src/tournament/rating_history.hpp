#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <map>
#include <string>
#include <vector>

#include "gomoku/protocol/club_request.hpp"

#include "glicko.hpp"

namespace gomoku {

struct RatedGame {
    /// In milliseconds since 1970. It names the game, and gives its order.
    std::int64_t finished = 0;
    std::array<MemberId, 2> players{};
    std::array<double, 2> points{};
    std::string game;
    std::string tournament;
};

/// A club's ratings. They follow from its results alone, so none can count twice, and a corrected
/// result is as if it had always been right. Each game is a rating period of its own.
class RatingHistory {
public:
    struct Step {
        const RatedGame* game = nullptr;
        Rating after;
    };

    RatingHistory() = default;
    RatingHistory(const RatingHistory&) = delete;
    RatingHistory& operator=(const RatingHistory&) = delete;
    ~RatingHistory() = default;

    void put(RatedGame game);
    void erase(std::int64_t finished);

    /// Oldest first. Valid until the next change.
    const std::vector<Step>& of(MemberId member) const;
    Rating rating_at(MemberId member, std::int64_t now) const;

private:
    void catch_up() const;

    std::map<std::int64_t, RatedGame> games_;
    /// These are worked out when they are next read, for all games before `counted_before_`.
    mutable std::map<MemberId, std::vector<Step>> steps_;
    mutable std::int64_t counted_before_ = std::numeric_limits<std::int64_t>::min();
};

}  // namespace gomoku
