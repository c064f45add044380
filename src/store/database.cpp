#include "gomoku/store/database.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "games_file.hpp"

namespace gomoku {
namespace {

namespace fs = std::filesystem;
using sqlite::Connection;
using sqlite::Statement;

FileLock lock_folder(const fs::path& folder) {
    if (auto lock = FileLock::take(folder / "relay.lock")) return std::move(*lock);
    throw StorageError("another relay is already using " + folder.string() +
                       ": stop it, or choose another folder with --data");
}

Connection open_for_writing(const fs::path& file) {
    Connection connection(file, true);
    const bool fresh = games_file::checked_format(connection) == 0;
    // Only the log is checked, so that the time to start does not grow with the archive.
    if (!fresh) {
        Statement check(connection, "PRAGMA quick_check(log)");
        if (!check.step() || check.text(0) != "ok") {
            throw StorageError(file.string() +
                               " is damaged: restore it from a backup, or move it away");
        }
    }
    connection.execute(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = OFF;"
        "PRAGMA journal_size_limit = 16777216");
    if (fresh) games_file::upgrade(connection);
    return connection;
}

/// For a file of the latest format.
struct WriteStatements {
    explicit WriteStatements(Connection& open) : connection(open) {}

    Connection& connection;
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

}  // namespace

struct Database::Open {
    FileLock lock;
    Connection connection;
    std::chrono::seconds retention;
    std::int64_t log_start = connection.number("SELECT min(position) FROM log");
    std::chrono::sys_seconds pruned{};
    std::optional<WriteStatements> statements{};
};

Database::Database(const fs::path& folder, std::chrono::seconds retention)
    : open_(new Open{lock_folder(folder), open_for_writing(folder / games_file::name), retention}) {
}

Database::~Database() = default;

const fs::path& Database::file() const {
    return open_->connection.file();
}

void Database::read_log(const std::function<void(const JournalEntry&)>& visit) {
    // By place, since a column's name differs between formats.
    Statement rows(open_->connection, "SELECT * FROM log ORDER BY position");
    while (rows.step()) {
        visit({rows.number(0), static_cast<EntryKind>(rows.number(1)), rows.text(2), rows.text(3)});
    }
}

void Database::write(const Batch& batch, std::chrono::sys_seconds now) {
    // Not before, so that a file whose log is refused stays in the format that it had.
    if (!open_->statements) {
        games_file::upgrade(open_->connection);
        open_->statements.emplace(open_->connection);
    }
    WriteStatements& sql = *open_->statements;
    sql.begin.with().step();
    batch.for_each([&](const JournalEntry& entry) {
        if (entry.kind == EntryKind::finished_game) {
            sql.archive.with(now.time_since_epoch().count(), entry.room, entry.json).step();
        } else {
            const auto kind = static_cast<std::int64_t>(entry.kind);
            sql.append.with(entry.position, kind, entry.room, entry.json).step();
        }
    });
    // Faster than the log grows, but never so much at once that a move would wait for it.
    const std::int64_t cut_to = std::min(batch.keep_from, open_->log_start + 2 * batch.size() + 64);
    if (cut_to > open_->log_start) sql.cut.with(open_->log_start = cut_to).step();
    if (open_->retention.count() != 0 && std::exchange(open_->pruned, now) != now) {
        sql.prune.with((now - open_->retention).time_since_epoch().count()).step();
    }
    sql.commit.with().step();
}

void read_archive(const fs::path& folder, const std::function<void(const ArchivedGame&)>& visit) {
    if (!fs::exists(folder / games_file::name)) {
        throw StorageError("no relay has kept its games in " + folder.string());
    }
    Connection connection(folder / games_file::name, false);
    if (games_file::checked_format(connection) == 0) return;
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
