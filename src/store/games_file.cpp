#include "games_file.hpp"

#include <cctype>
#include <map>
#include <string>
#include <vector>

#include "gomoku/store/folder.hpp"

#include "migrations.hpp"
#include "relay_lock.hpp"

namespace gomoku::games_file {
namespace {

using sqlite::Connection;

/// "Gmku"
constexpr std::int64_t application_id = 0x476D6B75;

/// The log has no index: it is only ever appended to, and cut off at the front, so a commit
/// touches few pages however many rooms it holds.
void create_log_and_archive(Connection& connection) {
    connection.execute(R"(
        CREATE TABLE log (position INTEGER PRIMARY KEY, kind INTEGER NOT NULL, room TEXT NOT NULL,
                          json TEXT NOT NULL);
        CREATE TABLE games (id INTEGER PRIMARY KEY AUTOINCREMENT, finished INTEGER NOT NULL,
                            room TEXT NOT NULL, json TEXT NOT NULL);
        CREATE INDEX games_by_time ON games (finished);)");
    connection.execute(("PRAGMA application_id = " + std::to_string(application_id)).c_str());
}

void let_the_log_hold_any_object(Connection& connection) {
    connection.execute("ALTER TABLE log RENAME COLUMN room TO object");
}

/// Links are a table of their own, so that this need not rewrite a large archive.
void add_players_and_links(Connection& connection, const std::string& link_initials) {
    connection.execute(R"(
        CREATE TABLE players (player TEXT PRIMARY KEY, name TEXT NOT NULL,
                              former_names TEXT NOT NULL) WITHOUT ROWID;
        CREATE TABLE game_links (game INTEGER PRIMARY KEY, link TEXT NOT NULL);
        CREATE TABLE game_players (player TEXT NOT NULL, game INTEGER NOT NULL,
                                   seat INTEGER NOT NULL, PRIMARY KEY (game, player)) WITHOUT ROWID;
        CREATE INDEX games_by_player ON game_players (player, game);
        CREATE TRIGGER game_deleted AFTER DELETE ON games BEGIN
            DELETE FROM game_links WHERE game = old.id;
            DELETE FROM game_players WHERE game = old.id;
        END;

        CREATE TABLE sleeping (room TEXT PRIMARY KEY, due INTEGER NOT NULL, json TEXT NOT NULL);
        CREATE INDEX sleeping_by_time ON sleeping (due);
        CREATE TABLE sleeping_players (room TEXT NOT NULL, player TEXT NOT NULL,
                                       unfinished INTEGER NOT NULL, opened INTEGER NOT NULL,
                                       PRIMARY KEY (room, player)) WITHOUT ROWID;
        CREATE INDEX sleeping_by_player ON sleeping_players (player, unfinished, opened);
        CREATE TRIGGER room_woken AFTER DELETE ON sleeping BEGIN
            DELETE FROM sleeping_players WHERE room = old.room;
        END;)");
    const std::string link_all =
        "INSERT INTO game_links SELECT id, " + std::string(new_link) + " FROM games ORDER BY id";
    sqlite::Statement(connection, link_all.c_str()).with(link_initials).step();
    connection.execute("CREATE UNIQUE INDEX games_by_link ON game_links (link)");
}

/// A game's checksum is beside its link, again so that the games are only read.
void add_checksums_and_search(Connection& connection) {
    connection.execute(R"(
        ALTER TABLE log ADD COLUMN checksum INTEGER;
        UPDATE log SET checksum = checksum(position, kind, object, json);
        ALTER TABLE game_links ADD COLUMN checksum INTEGER;
        UPDATE game_links SET checksum =
            (SELECT checksum(id, finished, room, json, link) FROM games WHERE id = game);
        ALTER TABLE game_players ADD COLUMN checksum INTEGER;
        UPDATE game_players SET checksum = checksum(player, game, seat);
        ALTER TABLE players ADD COLUMN checksum INTEGER;
        UPDATE players SET checksum = checksum(player, name, former_names);
        ALTER TABLE sleeping ADD COLUMN checksum INTEGER;
        UPDATE sleeping SET checksum = checksum(room, json);

        CREATE INDEX games_by_room ON games (room);
        CREATE TABLE game_names (game INTEGER NOT NULL, name TEXT NOT NULL COLLATE NOCASE,
                                 PRIMARY KEY (game, name)) WITHOUT ROWID;
        CREATE TRIGGER named_game_deleted AFTER DELETE ON games BEGIN
            DELETE FROM game_names WHERE game = old.id;
        END;)");
    connection.execute(index_names().c_str());
    connection.execute("CREATE INDEX games_by_name ON game_names (name)");
}

/// `erasures` are games that are still to be deleted, or with a seat, to lose that player.
void add_clubs(Connection& connection) {
    connection.execute(R"(
        CREATE TABLE club_rows (club TEXT NOT NULL, part TEXT NOT NULL, json TEXT NOT NULL,
                                checksum INTEGER, PRIMARY KEY (club, part)) WITHOUT ROWID;
        CREATE TABLE erasures (link TEXT NOT NULL, seat INTEGER NOT NULL);)");
}

/// Part -1 of a game's review is the review. The others are by seat, for a player who has had
/// their puzzles from it.
void add_reviews_and_puzzles(Connection& connection) {
    connection.execute(R"(
        CREATE TABLE reviews (game INTEGER NOT NULL, part INTEGER NOT NULL, json TEXT NOT NULL,
                              checksum INTEGER, PRIMARY KEY (game, part));
        CREATE TRIGGER reviewed_game_deleted AFTER DELETE ON games BEGIN
            DELETE FROM reviews WHERE game = old.id;
        END;
        CREATE TABLE puzzle_progress (player TEXT PRIMARY KEY, used INTEGER NOT NULL,
                                      json TEXT NOT NULL, checksum INTEGER);
        CREATE INDEX puzzle_progress_by_time ON puzzle_progress (used);)");
}

/// Only ever add to the end, and change none that has been released.
std::vector<sqlite::Migration> migrations(const std::string& link_initials) {
    return {create_log_and_archive,
            let_the_log_hold_any_object,
            [=](Connection& connection) { add_players_and_links(connection, link_initials); },
            add_checksums_and_search,
            add_clubs,
            add_reviews_and_puzzles};
}

/// Definitions by name, without the spaces and quotes that SQLite's versions may put differently.
std::map<std::string, std::string> schema_of(Connection& connection) {
    std::map<std::string, std::string> schema;
    sqlite::Statement(connection, "SELECT name, lower(sql) FROM sqlite_master")
        .for_each([&](sqlite::Statement& row) {
            std::erase_if(schema[std::string(row.text(0))] = row.text(1),
                          [](unsigned char c) { return std::isspace(c) != 0 || c == '"'; });
        });
    return schema;
}

}  // namespace

std::int64_t checked_format(Connection& connection) {
    if (connection.number("SELECT count(*) FROM sqlite_master") == 0) return 0;
    const std::string file = connection.file().string();
    const std::int64_t format = sqlite::format_of(connection);
    if (connection.number("PRAGMA application_id") != application_id || format < 1) {
        throw StorageError(file + " is not a Gomoku database");
    }
    if (const std::int64_t latest = latest_format(); format > latest) {
        throw StorageError(file + " was written by a newer Gomoku (format " +
                           std::to_string(format) + "; this one reads up to " +
                           std::to_string(latest) + "): upgrade");
    }
    return format;
}

void check_schema(Connection& connection, std::int64_t format) {
    if (format == 0 && RelayLock::state_in(connection.file().parent_path()) != FileState::unknown)
        throw DamageError(connection.file(), "it is empty, though a relay has written to it");
    Connection model("model", "mode=memory");
    const std::vector<sqlite::Migration> all = migrations({});
    sqlite::migrate(model, std::span(all).first(format));
    auto found = schema_of(connection);
    for (const auto& [part, definition] : schema_of(model)) {
        if (found[part] != definition)
            throw DamageError(connection.file(), "the definition of " + part + " is wrong");
    }
}

std::int64_t latest_format() {
    return std::ssize(migrations({}));
}

std::string index_names() {
    return "INSERT OR IGNORE INTO game_names SELECT games.id, " + std::string(name_in_seat) +
           " AS name FROM games, " + std::string(seats_of_game) + " WHERE name != ''";
}

void upgrade(Connection& connection, const std::string& link_initials) {
    sqlite::migrate(connection, migrations(link_initials));
}

}  // namespace gomoku::games_file
