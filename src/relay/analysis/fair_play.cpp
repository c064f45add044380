#include "fair_play.hpp"

#include <algorithm>
#include <utility>

#include <spdlog/spdlog.h>

#include "relay/journal/archive.hpp"
#include "relay/rooms/seat_keys.hpp"

namespace gomoku {
namespace {

bool plays_live_game(const RoomState& state, std::optional<Seat> seat) {
    return seat && !state.settings.days && is_between_people(state) &&
           state.game->is_active(*seat) && state.player(*seat)->kind != PlayerKind::computer;
}

std::vector<GamesInPlay::Stones> games_asleep_in(const std::vector<SleepingRow>& rows) {
    std::vector<GamesInPlay::Stones> games;
    for (const SleepingRow& row : rows) {
        try {
            if (auto stones = GamesInPlay::stones_of(load_checkpoint(row.json).state))
                games.push_back(std::move(*stones));
        } catch (const std::runtime_error& error) {
            spdlog::debug("room {}: not guarded, since damaged ({})", row.room, error.what());
        }
    }
    return games;
}

}  // namespace

void FairPlay::start() {
    constexpr auto most = static_cast<std::int64_t>(GamesInPlay::most_over_days);
    if (!services_.archive) return;
    // With as many rows as were asked for there may be more, so each asker's are still recalled.
    const auto all_read = std::make_shared<bool>(false);
    load(
        [all_read](ArchiveReader& archive) {
            std::vector<SleepingRow> rows = archive.sleeping_over_days(most);
            *all_read = std::ssize(rows) < most;
            return rows;
        },
        [this, all_read] { has_read_all_ = *all_read; });
}

void FairPlay::recall(const std::string& player, std::function<void()> then) {
    constexpr std::int64_t most = 600;
    if (!services_.archive || player.empty() || (has_read_all_ && games().is_complete()))
        return then();
    load([player](ArchiveReader& archive) { return archive.unfinished_of(player, most); },
         std::move(then));
}

void FairPlay::load(std::function<std::vector<SleepingRow>(ArchiveReader&)> query,
                    std::function<void()> then) {
    services_.games_in_play.begin_loading();
    services_.archive->read_for_export(
        [query = std::move(query)](ArchiveReader& archive) {
            return games_asleep_in(query(archive));
        },
        [this, then = std::move(then)](std::optional<std::vector<GamesInPlay::Stones>> games) {
            services_.games_in_play.end_loading(
                std::move(games).value_or(std::vector<GamesInPlay::Stones>()));
            then();
        });
}

bool FairPlay::is_playing(const Participant& who, const std::string& player) const {
    if (who.table() && plays_live_game(who.table()->state(), who.seat())) return true;
    return std::ranges::any_of(by_player_.of(player), [&](const LiveRoom* room) {
        return plays_live_game(room->state(), seat_with(room->keys().players, player));
    });
}

Outcome FairPlay::objection_to_engine(const Participant& who, const std::string& player) const {
    if (services_.options.no_analysis) return refusal::analysis_off();
    if (is_playing(who, player)) return refusal::still_playing();
    return std::nullopt;
}

bool FairPlay::copies_a_game(const Settings& settings) const {
    if (!settings.position && settings.start_from.empty()) return false;
    Game game(settings.rules(), {Seat{0}, Seat{1}}, settings.position.value_or(StartingPosition{}));
    for (const Move move : settings.start_from) game.play(move);
    return games().has(game.board());
}

}  // namespace gomoku
