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

void add_game(const SleepingRow& row, std::vector<GamesInPlay::Stones>& games) {
    try {
        if (auto stones = GamesInPlay::stones_of(load_checkpoint(row.json).state))
            games.push_back(std::move(*stones));
    } catch (const std::runtime_error& error) {
        spdlog::debug("room {}: not guarded, since damaged ({})", row.room, error.what());
    }
}

}  // namespace

void FairPlay::start() {
    constexpr auto most = static_cast<std::int64_t>(GamesInPlay::most_over_days);
    if (!services_.archive) return;
    // With as many rows as were asked for there may be more, so each asker's are still recalled.
    const auto all_read = std::make_shared<bool>(false);
    load(
        [all_read](ArchiveReader& archive) {
            Games games;
            std::int64_t rows = 0;
            archive.visit_sleeping_over_days(most, [&](const SleepingRow& row) {
                ++rows;
                add_game(row, games);
            });
            *all_read = rows < most;
            return games;
        },
        [this, all_read] { has_read_all_ = *all_read; });
}

void FairPlay::recall(const std::string& player, std::function<void()> then) {
    constexpr std::int64_t most = 600;
    if (!services_.archive || player.empty() || (has_read_all_ && games().is_complete()))
        return then();
    load(
        [player](ArchiveReader& archive) {
            Games games;
            for (const SleepingRow& row : archive.unfinished_of(player, most)) add_game(row, games);
            return games;
        },
        std::move(then));
}

void FairPlay::load(std::function<Games(ArchiveReader&)> query, std::function<void()> then) {
    services_.games_in_play.begin_loading();
    services_.archive->read_for_export(
        std::move(query), [this, then = std::move(then)](std::optional<Games> games) {
            services_.games_in_play.end_loading(std::move(games).value_or(Games()));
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
