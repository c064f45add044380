#include "game_search.hpp"

#include <algorithm>
#include <iterator>
#include <span>

#include "games_file.hpp"

namespace gomoku {
namespace {

using sqlite::Connection;
using sqlite::Statement;
using Ids = std::vector<std::int64_t>;

/// A reader that lingers, as under a pager, would keep the WAL from shrinking.
constexpr std::size_t games_a_read = 500;

template <class... Values>
Ids sorted_ids(Connection& connection, const std::string& query, const Values&... values) {
    Ids ids;
    Statement(connection, query.c_str()).with(values...).for_each([&](Statement& row) {
        ids.push_back(row.number(0));
    });
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    return ids;
}

/// Of the two lists of all games, one may have been spared.
Ids all_ids(Connection& connection) {
    try {
        return sorted_ids(connection,
                          "SELECT id FROM games INDEXED BY games_by_time ORDER BY finished");
    } catch (const DamageError&) {
        return sorted_ids(connection, "SELECT id FROM games NOT INDEXED");
    }
}

std::string name_query(std::int64_t format) {
    if (format >= games_file::format_with_checksums)
        return "SELECT game FROM game_names WHERE name = ?";
    return "SELECT games.id FROM games, " + std::string(games_file::seats_of_game) + " WHERE " +
           std::string(games_file::name_in_seat) + " = ? COLLATE NOCASE";
}

/// Gives finished, json, the link, and whether it is intact.
const char* game_query(std::int64_t format) {
    if (format < games_file::format_with_links)
        return "SELECT finished, json, '', 1 FROM games WHERE id = ?";
    if (format < games_file::format_with_checksums)
        return "SELECT finished, json, link, 1 FROM games LEFT JOIN game_links ON game = id WHERE "
               "id = ?";
    return "SELECT finished, json, link, checksum IS checksum(id, finished, room, json, link)"
           " FROM games LEFT JOIN game_links ON game = id WHERE id = ?";
}

struct FoundGame {
    std::int64_t id = 0;
    /// Empty if it is intact.
    std::string damage;
    std::chrono::sys_seconds finished;
    std::string json;
    std::string link;
};

std::vector<FoundGame> fetch_games(Connection& connection, std::span<const std::int64_t> ids) {
    const sqlite::Transaction snapshot(connection, sqlite::Transaction::Kind::read);
    const std::int64_t format = games_file::checked_format(connection);
    if (format == 0) return {};
    Statement query(connection, game_query(format));
    std::vector<FoundGame> games;
    for (const std::int64_t id : ids) {
        try {
            if (!query.with(id).step()) continue;
            games.push_back({id, query.number(3) != 0 ? "" : "wrong checksum",
                             std::chrono::sys_seconds(std::chrono::seconds(query.number(0))),
                             std::string(query.text(1)), std::string(query.text(2))});
        } catch (const DamageError& damage) {
            games.push_back({id, damage.finding()});
        }
    }
    return games;
}

}  // namespace

Ids find_games(ReadOnlyFile& file, const GameFilter& filter) {
    std::vector<Ids> matches;
    file.read([&](Connection& connection) {
        matches.clear();
        const sqlite::Transaction snapshot(connection, sqlite::Transaction::Kind::read);
        const std::int64_t format = games_file::checked_format(connection);
        if (format == 0) return games_file::check_schema(connection, format);
        if (filter.room)
            matches.push_back(
                sorted_ids(connection, "SELECT id FROM games WHERE room = ?", *filter.room));
        if (filter.name)
            matches.push_back(sorted_ids(connection, name_query(format), *filter.name));
        if (filter.since) {
            matches.push_back(sorted_ids(connection, "SELECT id FROM games WHERE finished >= ?",
                                         filter.since->time_since_epoch().count()));
        }
        if (matches.empty()) matches.push_back(all_ids(connection));
    });
    if (matches.empty()) return {};
    for (const Ids& other : std::span(matches).subspan(1)) {
        std::erase_if(matches.front(),
                      [&](std::int64_t id) { return !std::ranges::binary_search(other, id); });
    }
    return std::move(matches.front());
}

void read_games(ReadOnlyFile& file, const Ids& ids,
                const std::function<void(const ArchivedGame&)>& visit,
                const std::function<void(std::int64_t, const std::string&)>& on_damage) {
    for (std::size_t first = 0; first < ids.size(); first += games_a_read) {
        const auto some = std::span(ids).subspan(first, std::min(games_a_read, ids.size() - first));
        std::vector<FoundGame> games;
        file.read([&](Connection& connection) { games = fetch_games(connection, some); });
        for (const FoundGame& game : games) {
            game.damage.empty() ? visit({game.id, game.finished, game.json, game.link})
                                : on_damage(game.id, game.damage);
        }
    }
}

void read_archive(const std::filesystem::path& folder,
                  const std::function<void(const ArchivedGame&)>& visit) {
    ReadOnlyFile file(games_file_in(folder));
    file.check_wal();
    read_games(file, find_games(file, {}), visit, [&](std::int64_t id, const std::string& cause) {
        throw DamageError(file.path(), "game " + std::to_string(id) + ": " + cause);
    });
}

}  // namespace gomoku
