#include "gomoku/client/my_tournaments.hpp"

#include <algorithm>
#include <iterator>

namespace gomoku::client {

bool MyTournaments::poll(Instant now) {
    if (!query_ && now >= refresh_at_)
        query_.emplace(*network_, player_.address, ClubRequest(command::MyClubs{player_.key}));
    if (!query_ || !query_->poll()) return false;
    problem_ = query_->problem();
    const auto parts = query_->club_answers<answer::MyClubs>();
    if (!parts.empty()) list_.emplace();
    for (const answer::MyClubs& part : parts) {
        std::ranges::copy(part.clubs, std::back_inserter(list_->clubs));
        std::ranges::copy(part.tournaments, std::back_inserter(list_->tournaments));
    }
    if (list_) {
        std::ranges::stable_partition(list_->tournaments, [](const TournamentSummary& each) {
            return each.status != Status::over;
        });
    }
    query_.reset();
    refresh_at_ = now + refresh_period_;
    return true;
}

}  // namespace gomoku::client
