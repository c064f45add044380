#include "games_file.hpp"

#include <array>
#include <string>

#include "gomoku/store/folder.hpp"

#include "migrations.hpp"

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

/// Only ever add to the end, and change none that has been released.
const std::array<sqlite::Migration, 2> migrations{create_log_and_archive,
                                                  let_the_log_hold_any_object};

}  // namespace

std::int64_t checked_format(Connection& connection) {
    if (connection.number("SELECT count(*) FROM sqlite_master") == 0) return 0;
    const std::string file = connection.file().string();
    const std::int64_t format = sqlite::format_of(connection);
    if (connection.number("PRAGMA application_id") != application_id || format < 1) {
        throw StorageError(file + " is not a Gomoku database");
    }
    if (format > std::ssize(migrations)) {
        throw StorageError(file + " was written by a newer Gomoku (format " +
                           std::to_string(format) + "; this one reads up to " +
                           std::to_string(migrations.size()) + "): upgrade");
    }
    return format;
}

void upgrade(Connection& connection) {
    sqlite::migrate(connection, migrations);
}

}  // namespace gomoku::games_file
