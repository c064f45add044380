#include "gomoku/relay/origin.hpp"

#include <algorithm>
#include <cmath>

namespace gomoku {
namespace {

constexpr double new_players_a_connection = 4;
constexpr double lasting_rooms_a_connection = 40;
constexpr double chosen_codes_a_connection = 10;
constexpr double new_clubs_a_connection = 0.25;
constexpr double seconds_of_lookups = 10;

RateLimit daily(double most, Instant now) {
    return {most / (24 * 60 * 60), most, now};
}

bool is_rested(const Origin& origin, Instant now) {
    return origin.wrong_guesses.is_rested(now) && origin.new_players.is_rested(now) &&
           origin.lasting_rooms.is_rested(now) && origin.lookups.is_rested(now) &&
           origin.players_guesses.is_rested(now) && origin.chosen_codes.is_rested(now) &&
           origin.new_clubs.is_rested(now);
}

}  // namespace

ScopedCount::ScopedCount(const std::shared_ptr<Origin>& origin, unsigned Origin::* counter) {
    if (!origin) return;
    ++((*origin).*counter);
    held_ = {origin.get(), [origin, counter](Origin*) { --((*origin).*counter); }};
}

std::shared_ptr<Origin> Origins::of(IpAddress address, Instant now) {
    // Sweeping whenever the map has doubled keeps the cost for each newcomer constant.
    if (known_.size() >= sweep_at_) {
        std::erase_if(known_, [&](const auto& entry) {
            return entry.second.use_count() == 1 && is_rested(*entry.second, now);
        });
        sweep_at_ = 2 * known_.size() + 64;
    }
    const bool mapped_or_loopback = std::count(address.begin(), address.begin() + 10, 0) == 10;
    if (!mapped_or_loopback) std::fill(address.begin() + 8, address.end(), 0);
    auto& origin = known_[address];
    if (!origin) {
        const RateLimit guesses(guesses_ / 60.0, guesses_, now);
        origin = std::make_shared<Origin>(
            Origin{.wrong_guesses = guesses,
                   .new_players = daily(new_players_a_connection * connections_, now),
                   .lasting_rooms = daily(lasting_rooms_a_connection * connections_, now),
                   .lookups = RateLimit(lookups_, seconds_of_lookups * lookups_, now),
                   .players_guesses = guesses,
                   .chosen_codes = daily(chosen_codes_a_connection * connections_, now),
                   .new_clubs = daily(std::ceil(new_clubs_a_connection * connections_), now)});
    }
    return origin;
}

}  // namespace gomoku
