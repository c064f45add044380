#include "game_lists.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include <spdlog/spdlog.h>

#include "game_summary.hpp"
#include "relay/rooms/seat_keys.hpp"

namespace gomoku {
namespace {

constexpr auto page_size = static_cast<std::int64_t>(games_per_page);

template <class Read>
void unless_damaged(Read read) {
    try {
        read();
    } catch (const std::runtime_error& error) {
        spdlog::error("a damaged game was left out of a list: {}", error.what());
    }
}

}  // namespace

std::vector<UnfinishedGame> unfinished_in(const std::vector<const LiveRoom*>& rooms,
                                          const std::string& player, Instant now) {
    std::vector<UnfinishedGame> games;
    for (const LiveRoom* room : rooms) {
        const Seat seat = seat_with(room->keys().players, player).value();
        if (!has_unfinished_game(room->state(), seat)) continue;
        games.push_back(
            {room->keys().opened, summarise_unfinished(room->state(), seat, room->clocks(now))});
    }
    return games;
}

StoredLists read_lists(ArchiveReader& archive, const std::string& player, int page,
                       std::int64_t now_ms) {
    StoredLists lists{archive.player(player).value_or(PlayerRow{}).name};
    const std::int64_t skipped = page * page_size;
    for (const SleepingRow& row : archive.unfinished_of(player, skipped + page_size + 1)) {
        if (row.due <= now_ms) continue;
        unless_damaged([&] {
            const auto [state, keys] = load_checkpoint(row.json);
            const auto seat = seat_with(keys.players, player);
            if (!seat) throw std::runtime_error("the player has no seat");
            const auto clocks = state.clocks_after(Millis{now_ms - keys.saved});
            lists.rooms.push_back({row.opened, summarise_unfinished(state, *seat, clocks)});
        });
    }
    std::vector<GameRow> games = archive.games_of(player, skipped, page_size + 1);
    lists.more_games = games.size() > games_per_page;
    if (lists.more_games) games.pop_back();
    for (const GameRow& row : games)
        unless_damaged([&] { lists.games.push_back(summarise_finished(row)); });
    return lists;
}

answer::Mine merge_lists(StoredLists stored, const std::vector<UnfinishedGame>& before,
                         std::vector<UnfinishedGame> after, int page) {
    std::vector<UnfinishedGame> all = std::move(after);
    all.insert(all.end(), stored.rooms.begin(), stored.rooms.end());
    all.insert(all.end(), before.begin(), before.end());
    std::set<std::string> seen;
    std::erase_if(
        all, [&](const UnfinishedGame& game) { return !seen.insert(game.summary.room).second; });
    std::ranges::sort(all, std::greater(), [](const UnfinishedGame& game) {
        return std::tie(game.opened, game.summary.room);
    });

    answer::Mine lists{std::move(stored.name), {}, std::move(stored.games), page};
    const std::int64_t end = page * page_size + page_size;
    for (std::int64_t i = end - page_size; i < std::min(end, std::ssize(all)); ++i) {
        lists.rooms.push_back(std::move(all[i].summary));
    }
    lists.more_rooms = std::ssize(all) > end;
    lists.more_games = stored.more_games;
    return lists;
}

}  // namespace gomoku
