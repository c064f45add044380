#include "gomoku/store/database.hpp"

#include <algorithm>
#include <utility>

#include "sqlite.hpp"

namespace gomoku {
namespace {

namespace fs = std::filesystem;
using sqlite::Connection;
using sqlite::Statement;

constexpr const char* file_name = "games.db";
/// "Gmku"
constexpr std::int64_t application_id = 0x476D6B75;
constexpr std::int64_t schema_version = 1;

// The log has no index: it is only ever appended to, and cut off at the front, so a commit
// touches few pages however many rooms it holds.
constexpr const char* tables = R"(
    CREATE TABLE log (position INTEGER PRIMARY KEY, kind INTEGER NOT NULL, room TEXT NOT NULL,
                      json TEXT NOT NULL);
    CREATE TABLE games (id INTEGER PRIMARY KEY AUTOINCREMENT, finished INTEGER NOT NULL,
                        room TEXT NOT NULL, json TEXT NOT NULL);
    CREATE INDEX games_by_time ON games (finished);)";

void create_schema(Connection& connection) {
    const std::string statements = std::string("BEGIN;") + tables +
                                   "PRAGMA application_id = " + std::to_string(application_id) +
                                   "; PRAGMA user_version = " + std::to_string(schema_version) +
                                   "; COMMIT;";
    connection.execute(statements.c_str());
}

/// Throws unless the file is ours, or has nothing in it yet.
bool is_new(Connection& connection) {
    if (connection.number("SELECT count(*) FROM sqlite_master") == 0) return true;
    const std::string file = connection.file().string();
    if (connection.number("PRAGMA application_id") != application_id) {
        throw StorageError(file + " is not a Gomoku database");
    }
    if (const auto version = connection.number("PRAGMA user_version"); version != schema_version) {
        throw StorageError(file + " was written by a newer Gomoku (format " +
                           std::to_string(version) + "; this one reads " +
                           std::to_string(schema_version) + "): upgrade");
    }
    return false;
}

FileLock lock_folder(const fs::path& folder) {
    if (auto lock = FileLock::take(folder / "relay.lock")) return std::move(*lock);
    throw StorageError("another relay is already using " + folder.string() +
                       ": stop it, or choose another folder with --data");
}

Connection open_for_writing(const fs::path& file) {
    Connection connection(file, true);
    const bool fresh = is_new(connection);
    // Only the log is checked, so that the time to start does not grow with the archive.
    if (!fresh) {
        Statement verdict(connection, "PRAGMA quick_check(log)");
        if (!verdict.step() || verdict.text(0) != "ok") {
            throw StorageError(file.string() +
                               " is damaged: restore it from a backup, or move it away");
        }
    }
    connection.execute(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = OFF;"
        "PRAGMA journal_size_limit = 16777216");
    if (fresh) create_schema(connection);
    return connection;
}

}  // namespace

struct Database::Open {
    FileLock lock;
    Connection connection;
    std::chrono::seconds retention;
    std::int64_t log_start = connection.number("SELECT min(position) FROM log");
    std::chrono::sys_seconds pruned{};

    Statement begin{connection, "BEGIN IMMEDIATE"};
    Statement commit{connection, "COMMIT"};
    Statement append{connection, "INSERT INTO log VALUES (?, ?, ?, ?)"};
    Statement cut{connection, "DELETE FROM log WHERE position < ?"};
    Statement archive{connection, "INSERT INTO games (finished, room, json) VALUES (?, ?, ?)"};
    // A little at a time, so that shortening the retention does not hold the games up.
    Statement prune{connection,
                    "DELETE FROM games WHERE id IN"
                    " (SELECT id FROM games WHERE finished < ? ORDER BY finished LIMIT 5000)"};
};

Database::Database(const fs::path& folder, std::chrono::seconds retention)
    : open_(new Open{lock_folder(folder), open_for_writing(folder / file_name), retention}) {}

Database::~Database() = default;

const fs::path& Database::file() const {
    return open_->connection.file();
}

void Database::read_log(const std::function<void(const JournalEntry&)>& visit) {
    Statement rows(open_->connection,
                   "SELECT position, kind, room, json FROM log ORDER BY position");
    while (rows.step()) {
        visit({rows.number(0), static_cast<EntryKind>(rows.number(1)), rows.text(2), rows.text(3)});
    }
}

void Database::write(const Batch& batch, std::chrono::sys_seconds now) {
    open_->begin.with().step();
    batch.for_each([&](const JournalEntry& entry) {
        if (entry.kind == EntryKind::finished_game) {
            open_->archive.with(now.time_since_epoch().count(), entry.room, entry.json).step();
        } else {
            const auto kind = static_cast<std::int64_t>(entry.kind);
            open_->append.with(entry.position, kind, entry.room, entry.json).step();
        }
    });
    // Faster than the log grows, but never so much at once that a move would wait for it.
    const std::int64_t cut_to = std::min(batch.keep_from, open_->log_start + 2 * batch.size() + 64);
    if (cut_to > open_->log_start) open_->cut.with(open_->log_start = cut_to).step();
    if (open_->retention.count() != 0 && std::exchange(open_->pruned, now) != now) {
        open_->prune.with((now - open_->retention).time_since_epoch().count()).step();
    }
    open_->commit.with().step();
}

void read_archive(const fs::path& folder, const std::function<void(const ArchivedGame&)>& visit) {
    if (!fs::exists(folder / file_name)) {
        throw StorageError("no relay has kept its games in " + folder.string());
    }
    Connection connection(folder / file_name, false);
    if (is_new(connection)) return;
    // A page at a time: a reader that lingers, as under a pager, would keep the WAL from shrinking.
    Statement rows(connection,
                   "SELECT id, finished, json FROM games WHERE id > ? ORDER BY id LIMIT 500");
    for (std::int64_t last = 0;;) {
        std::vector<std::pair<ArchivedGame, std::string>> page;
        for (rows.with(last); rows.step();) {
            last = rows.number(0);
            const std::chrono::sys_seconds finished{std::chrono::seconds(rows.number(1))};
            page.emplace_back(ArchivedGame{last, finished}, rows.text(2));
        }
        if (page.empty()) return;
        for (const auto& [game, json] : page) visit({game.id, game.finished, json});
    }
}

}  // namespace gomoku
