#pragma once

#include <map>
#include <memory>

#include "gomoku/protocol/proxy_header.hpp"
#include "gomoku/relay/rate_limit.hpp"

namespace gomoku {

/// What one address has in use.
struct Origin {
    unsigned connections = 0;
    /// Those that it opened, which may outlive its connections.
    unsigned rooms = 0;
    RateLimit wrong_guesses;
    RateLimit new_players{0, 0, {}};
    /// Rooms that it opens which may go to sleep, and so stop counting in `rooms`.
    RateLimit lasting_rooms{0, 0, {}};
    RateLimit lookups{0, 0, {}};
};

/// Adds one to a counter for as long as it lives, and keeps the counter alive.
class ScopedCount {
public:
    ScopedCount() = default;
    ScopedCount(const std::shared_ptr<Origin>& origin, unsigned Origin::* counter) {
        if (!origin) return;
        ++((*origin).*counter);
        held_ = {origin.get(), [origin, counter](Origin*) { --((*origin).*counter); }};
    }

private:
    std::shared_ptr<Origin> held_;
};

/// An IPv6 address counts by its first 64 bits, since a household has all the rest.
class Origins {
public:
    /// 0 lifts a limit. Those on players and lasting rooms are multiples of `connections`.
    explicit Origins(unsigned wrong_guesses_a_minute, unsigned connections = 0,
                     unsigned lookups_a_second = 0)
        : guesses_(wrong_guesses_a_minute), connections_(connections), lookups_(lookups_a_second) {}

    std::shared_ptr<Origin> of(IpAddress address, Instant now);

private:
    unsigned guesses_;
    unsigned connections_;
    unsigned lookups_;
    std::map<IpAddress, std::shared_ptr<Origin>> known_;
    std::size_t sweep_at_ = 0;
};

// Released names.
using Tally = ScopedCount;

}  // namespace gomoku
