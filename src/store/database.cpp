#include "gomoku/store/database.hpp"

#include <algorithm>
#include <atomic>
#include <optional>
#include <utility>

#include "archive_tables.hpp"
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
    if (fresh) games_file::upgrade(connection, {});
    return connection;
}

Connection open_in_memory() {
    static std::atomic<int> opened = 0;
    Connection connection("/games-" + std::to_string(++opened), true, true);
    games_file::upgrade(connection, {});
    return connection;
}

}  // namespace

struct Database::Open {
    /// Unset in memory.
    std::optional<FileLock> lock;
    Connection connection;
    std::chrono::seconds retention;
    std::string link_initials;
    std::int64_t log_start = connection.number("SELECT min(position) FROM log");
    std::chrono::sys_seconds pruned{};
    bool upgraded = false;
    sqlite::StatementCache sql{connection};
    ArchiveWriter archive{connection, link_initials};
};

Database::Database(const fs::path& folder, std::chrono::seconds retention,
                   std::string link_initials)
    : open_(new Open{lock_folder(folder), open_for_writing(folder / games_file::name), retention,
                     std::move(link_initials)}) {}

Database::Database(std::chrono::seconds retention)
    : open_(new Open{std::nullopt, open_in_memory(), retention, "G"}) {}

Database::~Database() = default;

const fs::path& Database::file() const {
    return open_->connection.file();
}

void Database::read_log(const std::function<void(const JournalEntry&)>& visit) {
    // Columns are read by index, since one was renamed between formats.
    Statement rows(open_->connection, "SELECT * FROM log ORDER BY position");
    while (rows.step()) {
        visit({rows.number(0), static_cast<EntryKind>(rows.number(1)), rows.text(2), rows.text(3)});
    }
}

void Database::write(const Batch& batch, std::chrono::sys_seconds now) {
    // Only now, so that a file whose log was found damaged keeps its format.
    if (!std::exchange(open_->upgraded, true))
        games_file::upgrade(open_->connection, open_->link_initials);
    sqlite::StatementCache& sql = open_->sql;
    open_->archive.now = now;
    sql("BEGIN IMMEDIATE").step();
    batch.for_each([&](const JournalEntry& entry) {
        if (entry.kind == EntryKind::finished_game)
            return open_->archive.add_game(entry.room, entry.json);
        const auto kind = static_cast<std::int64_t>(entry.kind);
        sql("INSERT INTO log VALUES (?, ?, ?, ?)", entry.position, kind, entry.room, entry.json)
            .step();
    });
    for (const auto& change : batch.changes) change(open_->archive);
    // Deletes twice what the batch adds: that keeps up, and no one commit takes long.
    const std::int64_t cut_to = std::min(batch.keep_from, open_->log_start + 2 * batch.size() + 64);
    if (cut_to > open_->log_start)
        sql("DELETE FROM log WHERE position < ?", open_->log_start = cut_to).step();
    if (open_->retention.count() != 0 && std::exchange(open_->pruned, now) != now) {
        open_->archive.delete_games_before(now - open_->retention);
    }
    sql("COMMIT").step();
}

std::unique_ptr<ArchiveReader> Database::open_reader() const {
    return std::make_unique<ArchiveReader>(Connection(file(), false, !open_->lock));
}

void read_archive(const fs::path& folder, const std::function<void(const ArchivedGame&)>& visit) {
    if (!fs::exists(folder / games_file::name)) {
        throw StorageError("no relay has kept its games in " + folder.string());
    }
    Connection connection(folder / games_file::name, false);
    const std::int64_t format = games_file::checked_format(connection);
    if (format == 0) return;
    const std::string link = format < games_file::format_with_links
                                 ? "''"
                                 : "(SELECT link FROM game_links WHERE game = id)";
    // A page at a time: a reader that lingers, as under a pager, would keep the WAL from shrinking.
    Statement rows(connection, ("SELECT id, finished, json, " + link +
                                " FROM games WHERE id > ? ORDER BY id LIMIT 500")
                                   .c_str());
    for (std::int64_t last = 0;;) {
        std::vector<std::pair<std::int64_t, GameRow>> page;
        rows.with(last).for_each([&](Statement& row) {
            const std::chrono::sys_seconds finished{std::chrono::seconds(row.number(1))};
            page.emplace_back(last = row.number(0), GameRow{std::string(row.text(3)), finished,
                                                            std::string(row.text(2))});
        });
        if (page.empty()) return;
        for (const auto& [id, game] : page) visit({id, game.finished, game.json, game.link});
    }
}

}  // namespace gomoku
