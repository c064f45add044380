#include "own_puzzles.hpp"

#include "gomoku/puzzles/checker.hpp"

namespace gomoku::client {

bool OwnPuzzles::poll(const Analyst& analyst) {
    // Nobody missed anything in a variation, or under another rule.
    if (player_ && analyst.review() && !analyst.is_reviewing() && study_.rule() == rule_ &&
        analyst.reviewed_nodes() == game_) {
        search_.emplace(
            network_, [player = *player_, line = review::line_of(study_.record(), game_, rule_),
                       found = *analyst.review()](const auto& report, const std::stop_token& stop) {
                report(puzzles::Checker().missed_by(player, line, found, stop));
            });
        player_.reset();
    }
    const auto missed = search_ ? search_->take() : std::nullopt;
    if (!missed) return false;
    search_.reset();
    store_.change(
        [&](puzzles::Progress& progress) { added_ = progress.add_own(*missed, local_day()); });
    return true;
}

}  // namespace gomoku::client
