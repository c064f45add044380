#pragma once

// Mark Glickman's Glicko-2.

#include <span>

namespace gomoku {

struct Rating {
    double value = 1500;
    double deviation = 350;
    double volatility = 0.06;

    bool is_provisional() const { return deviation > 110; }

    friend bool operator==(const Rating&, const Rating&) = default;
};

struct RatedResult {
    Rating opponent;
    double points = 0;
};

/// After one rating period with these results, of which there must be at least one.
Rating rate(const Rating& before, std::span<const RatedResult> results);

/// After so many periods without a game. The deviation grows, up to a newcomer's.
Rating after_idling(const Rating& before, double periods);

}  // namespace gomoku
