#include "gomoku/client/finished_games.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "gomoku/client/my_games.hpp"

namespace gomoku::client {

FinishedGames::FinishedGames(Network& network, const PlayerKeys& keys,
                             const std::filesystem::path& records)
    : network_(network) {
    std::set<std::string> seen;
    for (const std::filesystem::path& file : kept_games(records)) {
        const KeptGameName name = read_kept_name(file);
        if (!name.game.empty() && !seen.insert(name.game).second) continue;
        std::error_code ignored;
        const auto written = std::chrono::file_clock::to_sys(last_write_time(file, ignored));
        games_.push_back({name.date, std::chrono::floor<std::chrono::seconds>(written), name.game,
                          name.outcome, file});
    }
    for (const PlayerKey& player : keys.all())
        sources_.push_back(
            {player, RelayQuery(network, player.address, command::Mine{player.key})});
}

bool FinishedGames::is_loading() const {
    return std::ranges::any_of(sources_, [](const Source& each) { return each.query.has_value(); });
}

std::vector<Address> FinishedGames::unanswered() const {
    std::vector<Address> addresses;
    for (const Source& source : sources_) {
        if (source.failed) addresses.push_back(source.player.address);
    }
    return addresses;
}

bool FinishedGames::poll() {
    bool changed = false;
    for (Source& source : sources_) {
        if (!source.query || !source.query->poll()) continue;
        take_page(source);
        changed = true;
    }
    if (changed) sort();
    return changed;
}

void FinishedGames::want(std::size_t count) {
    for (Source& source : sources_) {
        if (source.query || !source.more_before || count == 0) continue;
        if (count <= games_.size() && games_[count - 1].time > *source.more_before) continue;
        source.query.emplace(network_, source.player.address,
                             command::Mine{source.player.key, ++source.page});
    }
}

void FinishedGames::take_page(Source& source) {
    source.more_before.reset();
    for (const answer::Mine& mine : source.query->answers<answer::Mine>()) {
        for (const GameSummary& game : mine.games) add(source.player.address, game);
        if (mine.more_games && !mine.games.empty())
            source.more_before = std::max(source.more_before, mine.games.back().finished);
    }
    // A relay that does not know the command has no games of ours to miss.
    const auto& problem = source.query->problem();
    if (problem && !is_refusal(problem, {refusal::needs_version_2})) source.failed = true;
    source.query.reset();
}

void FinishedGames::add(const Address& address, const GameSummary& summary) {
    if (summary.game.empty()) return;
    const auto known = std::ranges::find(games_, summary.game, &FinishedGame::game);
    FinishedGame& game = known == games_.end() ? games_.emplace_back() : *known;
    game.time = summary.finished.value_or(game.time);
    game.date = local_date(game.time);
    game.game = summary.game;
    game.outcome = summary.outcome.value_or(GameOutcome::none);
    game.summary = summary;
    game.address = address;
}

void FinishedGames::sort() {
    std::ranges::stable_sort(games_, std::greater(), [](const FinishedGame& game) {
        return std::tie(game.date, game.time);
    });
}

}  // namespace gomoku::client
