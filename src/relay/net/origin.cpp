#include "gomoku/relay/origin.hpp"

#include <algorithm>

namespace gomoku {

std::shared_ptr<Origin> Origins::of(IpAddress address, Instant now) {
    // Sweeping whenever the map has doubled keeps the cost for each newcomer constant.
    if (known_.size() >= sweep_at_) {
        std::erase_if(known_, [&](const auto& entry) {
            return entry.second.use_count() == 1 && entry.second->wrong_guesses.is_rested(now);
        });
        sweep_at_ = 2 * known_.size() + 64;
    }
    const bool mapped_or_loopback = std::count(address.begin(), address.begin() + 10, 0) == 10;
    if (!mapped_or_loopback) std::fill(address.begin() + 8, address.end(), 0);
    auto& origin = known_[address];
    if (!origin) {
        origin = std::make_shared<Origin>(Origin{0, 0, RateLimit(guesses_ / 60.0, guesses_, now)});
    }
    return origin;
}

}  // namespace gomoku
