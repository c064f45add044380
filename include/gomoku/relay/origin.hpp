#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "gomoku/protocol/proxy_header.hpp"
#include "gomoku/relay/rate_limit.hpp"

namespace gomoku {

/// A code that named no room, or a code with a token that opened no seat.
struct WrongGuess {
    std::string text;
    /// The hash of the key that came with it, if one did.
    std::string player;
    Instant when;
    /// It was counted against `players_guesses`.
    bool from_reserve = false;
};

/// What one address has in use. Its times are all `Lobby::now`, which falls behind the steady
/// clock.
struct Origin {
    /// Native and classic ones, and WebSockets.
    unsigned connections = 0;
    /// Those that it opened, which may outlive its connections.
    unsigned rooms = 0;
    RateLimit wrong_guesses;
    RateLimit new_players{0, 0, {}};
    /// Rooms that it opens which may go to sleep, and so stop counting in `rooms`.
    RateLimit lasting_rooms{0, 0, {}};
    RateLimit lookups{0, 0, {}};
    /// With those that have yet to show what they are.
    unsigned http_connections = 0;
    /// A reserve for when `wrong_guesses` is spent, for players who did not spend it.
    RateLimit players_guesses{0, 0, {}};
    /// Wrong codes that stop counting because it opens a room with them.
    RateLimit chosen_codes{0, 0, {}};
    /// Oldest first.
    std::vector<WrongGuess> recent_guesses;
    /// Tournaments count too.
    RateLimit new_clubs{0, 0, {}};
    /// Rooms of the rounds that it started. They are apart, so that a class cannot block its
    /// teacher.
    unsigned boards = 0;
};

/// Adds one to a counter for as long as it lives, and keeps the counter alive.
class ScopedCount {
public:
    ScopedCount() = default;
    ScopedCount(const std::shared_ptr<Origin>& origin, unsigned Origin::* counter);

private:
    std::shared_ptr<Origin> held_;
};

/// An IPv6 address counts by its first 64 bits, since a household has all the rest.
class Origins {
public:
    /// 0 lifts a limit. Those for a day are multiples of `connections`.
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
