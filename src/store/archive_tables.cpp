#include "archive_tables.hpp"

#include <utility>

#include "games_file.hpp"

namespace gomoku {
namespace {

using sqlite::Statement;

/// Over `games`, `game_links AS l` and `game_players AS p`, where the last may have found no row.
constexpr std::string_view intact_game_json =
    "iif(l.checksum IS checksum(id, finished, room, json, link) AND (p.game IS NULL OR"
    " p.checksum IS checksum(player, p.game, seat)), json, '')";

std::string with_game_json(const char* before, const char* after) {
    return before + std::string(intact_game_json) + after;
}

std::optional<std::string> only_text(Statement& rows) {
    std::optional<std::string> text;
    rows.for_each([&](Statement& row) { text = row.text(0); });
    return text;
}

std::int64_t only_number(Statement& rows) {
    std::int64_t number = 0;
    rows.for_each([&](Statement& row) { number = row.number(0); });
    return number;
}

/// From the columns link, finished, json, and a seat or -1.
std::vector<GameRow> game_rows(Statement& rows) {
    std::vector<GameRow> games;
    rows.for_each([&](Statement& row) {
        games.push_back({std::string(row.text(0)),
                         std::chrono::sys_seconds(std::chrono::seconds(row.number(1))),
                         std::string(row.text(2))});
        if (row.number(3) >= 0) games.back().seat = row.number(3);
    });
    return games;
}

std::int64_t seat_or_none(std::optional<std::size_t> seat) {
    return seat ? static_cast<std::int64_t>(*seat) : -1;
}

constexpr const char* any_erasure = "SELECT 1 FROM erasures LIMIT 1";

struct RewrittenGame {
    std::int64_t game = 0;
    std::int64_t seat = 0;
    std::string json;
};

/// From the columns id, json, and a seat or -1.
std::vector<RewrittenGame> rewritten(Statement& rows, const ArchiveWriter::Rewrite& rewrite) {
    std::vector<RewrittenGame> games;
    rows.for_each([&](Statement& row) {
        const std::string json(row.text(1));
        const std::int64_t seat = row.number(2);
        games.push_back({row.number(0), seat, json.empty() || seat < 0 ? "" : rewrite(json, seat)});
    });
    return games;
}

/// From the columns room, due, json and opened.
SleepingRow sleeping_row(const Statement& row) {
    return {std::string(row.text(0)), row.number(1), std::string(row.text(2)), row.number(3)};
}

std::vector<SleepingRow> sleeping_rows(Statement& rows) {
    std::vector<SleepingRow> rooms;
    rows.for_each([&](Statement& row) { rooms.push_back(sleeping_row(row)); });
    return rooms;
}

}  // namespace

ArchiveWriter::ArchiveWriter(sqlite::Connection& connection, std::string link_initials)
    : sql_(connection), link_initials_(std::move(link_initials)) {}

void ArchiveWriter::add_game(std::string_view room, std::string_view json, std::string_view link,
                             const std::vector<std::string>& players) {
    static const std::string add_link =
        "INSERT INTO game_links (game, link) VALUES (?2, coalesce(nullif(?3, ''), " +
        std::string(games_file::new_link) + "))";
    const std::int64_t game =
        only_number(sql_("INSERT INTO games (finished, room, json) VALUES (?, ?, ?) RETURNING id",
                         now.time_since_epoch().count(), room, json));
    sql_(add_link.c_str(), link_initials_, game, link).step();
    seal_game(game);
    for (std::int64_t seat = 0; seat < std::ssize(players); ++seat) {
        if (players[seat].empty()) continue;
        sql_("INSERT OR IGNORE INTO game_players VALUES (?1, ?2, ?3, checksum(?1, ?2, ?3))",
             players[seat], game, seat)
            .step();
    }
}

void ArchiveWriter::seal_game(std::int64_t game) {
    static const std::string index_names = games_file::index_names() + " AND games.id = ?";
    sql_(
        "UPDATE game_links SET checksum = (SELECT checksum(id, finished, room, json, link)"
        " FROM games WHERE id = game) WHERE game = ?",
        game)
        .step();
    sql_(index_names.c_str(), game).step();
}

bool ArchiveWriter::has_games_before(std::chrono::sys_seconds time) {
    return only_number(sql_("SELECT 1 FROM games WHERE finished < ? LIMIT 1",
                            time.time_since_epoch().count())) != 0;
}

void ArchiveWriter::delete_games_before(std::chrono::sys_seconds time) {
    sql_(
        "DELETE FROM games WHERE id IN"
        " (SELECT id FROM games WHERE finished < ? ORDER BY finished LIMIT 1000)",
        time.time_since_epoch().count())
        .step();
}

void ArchiveWriter::put_player(const std::string& player, const PlayerRow& row) {
    sql_("REPLACE INTO players VALUES (?1, ?2, ?3, checksum(?1, ?2, ?3))", player, row.name,
         row.former_names)
        .step();
}

bool ArchiveWriter::forget_some(const std::string& player, const Rewrite& rewrite) {
    static const std::string some_games =
        with_game_json("SELECT p.game, ",
                       ", seat FROM game_players AS p JOIN games ON id = p.game"
                       " LEFT JOIN game_links AS l ON l.game = id WHERE player = ? LIMIT 20");
    const std::vector<RewrittenGame> games = rewritten(sql_(some_games.c_str(), player), rewrite);
    for (const auto& [game, seat, json] : games) take_out_player(game, seat, json);
    if (!games.empty()) return false;
    sql_("DELETE FROM players WHERE player = ?", player).step();
    sql_("DELETE FROM puzzle_progress WHERE player = ?", player).step();
    return true;
}

void ArchiveWriter::take_out_player(std::int64_t game, std::int64_t seat, const std::string& json) {
    sql_("DELETE FROM game_names WHERE game = ?", game).step();
    // A damaged game must not be given a checksum that fits it.
    if (!json.empty()) {
        sql_("UPDATE games SET json = ? WHERE id = ?", json, game).step();
        seal_game(game);
    }
    sql_("DELETE FROM game_players WHERE game = ? AND seat + 0 = ?", game, seat).step();
}

void ArchiveWriter::queue_erasure(const std::string& link, std::optional<std::size_t> seat) {
    sql_("INSERT INTO erasures VALUES (?, ?)", link, seat_or_none(seat)).step();
}

bool ArchiveWriter::erase_some(const Rewrite& rewrite) {
    static const std::string next_game = with_game_json(
        "SELECT id, ",
        ", erased FROM (SELECT link AS wanted, seat AS erased FROM erasures ORDER BY rowid LIMIT 1)"
        " JOIN game_links AS l ON link = wanted JOIN games ON id = l.game"
        " LEFT JOIN game_players AS p ON p.game = id AND seat = erased");
    // One by one, since two in a row may be about the same game.
    for (int i = 0; i < 20; ++i) {
        for (const auto& [game, seat, json] : rewritten(sql_(next_game.c_str()), rewrite)) {
            seat < 0 ? void(sql_("DELETE FROM games WHERE id = ?", game).step())
                     : take_out_player(game, seat, json);
        }
        sql_("DELETE FROM erasures WHERE rowid = (SELECT min(rowid) FROM erasures)").step();
    }
    return only_number(sql_(any_erasure)) == 0;
}

void ArchiveWriter::put_club_row(const std::string& club, const std::string& part,
                                 const std::string& json) {
    sql_("REPLACE INTO club_rows VALUES (?1, ?2, ?3, checksum(?1, ?2, ?3))", club, part, json)
        .step();
}

void ArchiveWriter::delete_club_rows(const std::string& club, const std::string& part) {
    // The digit 0 follows the slash.
    sql_("DELETE FROM club_rows WHERE club = ?1 AND part >= ?2 AND part < ?2 || '0'", club, part)
        .step();
}

void ArchiveWriter::delete_club(const std::string& club) {
    sql_("DELETE FROM club_rows WHERE club = ?", club).step();
}

void ArchiveWriter::put_review(const std::string& link, std::optional<std::size_t> seat,
                               const std::string& json) {
    sql_(
        "REPLACE INTO reviews SELECT game, ?2, ?3, checksum(game, ?2, ?3)"
        " FROM game_links WHERE link = ?1",
        link, seat_or_none(seat), json)
        .step();
}

void ArchiveWriter::put_progress(const std::string& player, const std::string& json) {
    const std::chrono::sys_seconds unused_since = now - std::chrono::years(2);
    sql_("REPLACE INTO puzzle_progress VALUES (?1, ?2, ?3, checksum(?1, ?2, ?3))", player,
         now.time_since_epoch().count(), json)
        .step();
    sql_(
        "DELETE FROM puzzle_progress WHERE rowid IN"
        " (SELECT rowid FROM puzzle_progress WHERE used < ? LIMIT 4)",
        unused_since.time_since_epoch().count())
        .step();
}

void ArchiveWriter::add_sleeping(const SleepingRow& row) {
    sql_("INSERT INTO sleeping VALUES (?1, ?2, ?3, checksum(?1, ?3))", row.room, row.due, row.json)
        .step();
    for (const auto& [id, unfinished] : row.players) {
        sql_("INSERT OR IGNORE INTO sleeping_players VALUES (?, ?, ?, ?)", row.room, id,
             std::int64_t{unfinished}, row.opened)
            .step();
    }
}

void ArchiveWriter::postpone_sleeping(const std::string& room, std::int64_t due) {
    sql_("UPDATE sleeping SET due = ? WHERE room = ?", due, room).step();
}

void ArchiveWriter::delete_sleeping(const std::string& room) {
    sql_("DELETE FROM sleeping WHERE room = ?", room).step();
}

std::optional<GameRow> ArchiveReader::game(const std::string& link, const std::string& player) {
    static const std::string query =
        with_game_json("SELECT link, finished, ",
                       ", coalesce(seat, -1) FROM game_links AS l JOIN games ON id = l.game"
                       " LEFT JOIN game_players AS p ON p.game = id AND player = ? WHERE link = ?");
    std::vector<GameRow> found = game_rows(sql_(query.c_str(), player, link));
    return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

std::vector<GameRow> ArchiveReader::games_of(const std::string& player, std::int64_t skip,
                                             std::int64_t most) {
    // The page is chosen from the index alone, so that skipping reads no game.
    static const std::string query = with_game_json(
        "SELECT link, finished, ",
        ", seat FROM"
        " (SELECT game FROM game_players WHERE player = ?1 ORDER BY game DESC LIMIT ?2 OFFSET ?3)"
        " AS page CROSS JOIN games ON id = page.game"
        " CROSS JOIN game_links AS l ON l.game = id"
        " CROSS JOIN game_players AS p ON p.game = id AND player = ?1 ORDER BY id DESC");
    return game_rows(sql_(query.c_str(), player, most, skip));
}

std::optional<PlayerRow> ArchiveReader::player(const std::string& id) {
    std::optional<PlayerRow> found;
    sql_(
        "SELECT name, former_names FROM players WHERE player = ?"
        " AND checksum IS checksum(player, name, former_names)",
        id)
        .for_each(
            [&](Statement& row) { found = {std::string(row.text(0)), std::string(row.text(1))}; });
    return found;
}

std::optional<std::string> ArchiveReader::review(const std::string& link,
                                                 std::optional<std::size_t> seat) {
    return only_text(
        sql_("SELECT json FROM game_links JOIN reviews AS r USING (game) WHERE link = ?"
             " AND part = ? AND r.checksum IS checksum(game, part, json)",
             link, seat_or_none(seat)));
}

std::optional<std::string> ArchiveReader::progress(const std::string& player) {
    return only_text(
        sql_("SELECT json FROM puzzle_progress WHERE player = ?"
             " AND checksum IS checksum(player, used, json)",
             player));
}

std::optional<std::string> ArchiveReader::sleeping_json(const std::string& room) {
    return only_text(
        sql_("SELECT iif(checksum IS checksum(room, json), json, '') FROM sleeping WHERE room = ?",
             room));
}

std::vector<SleepingRow> ArchiveReader::next_due(std::int64_t most) {
    return sleeping_rows(sql_("SELECT room, due, '', 0 FROM sleeping ORDER BY due LIMIT ?", most));
}

std::int64_t ArchiveReader::count_sleeping() {
    return only_number(sql_("SELECT count(*) FROM sleeping"));
}

void ArchiveReader::visit_sleeping_over_days(std::int64_t most,
                                             const std::function<void(const SleepingRow&)>& visit) {
    sql_(
        "SELECT room, due, iif(checksum IS checksum(room, json), json, ''), 0"
        " FROM sleeping WHERE instr(json, '\"days\":') ORDER BY due DESC LIMIT ?",
        most)
        .for_each([&](Statement& row) { visit(sleeping_row(row)); });
}

std::vector<SleepingRow> ArchiveReader::unfinished_of(const std::string& player,
                                                      std::int64_t most) {
    return sleeping_rows(
        sql_("SELECT room, due, iif(checksum IS checksum(room, json), json, ''), opened"
             " FROM sleeping_players JOIN sleeping USING (room)"
             " WHERE player = ? AND unfinished = 1 ORDER BY opened DESC, room DESC LIMIT ?",
             player, most));
}

std::int64_t ArchiveReader::count_unfinished(const std::string& player) {
    return only_number(
        sql_("SELECT count(*) FROM sleeping_players WHERE player = ? AND unfinished = 1", player));
}

std::optional<std::string> ArchiveReader::any_room_of(const std::string& player) {
    return only_text(sql_("SELECT room FROM sleeping_players WHERE player = ? LIMIT 1", player));
}

bool ArchiveReader::has_erasures() {
    return only_number(sql_(any_erasure)) != 0;
}

}  // namespace gomoku
