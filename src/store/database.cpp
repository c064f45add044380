#include "gomoku/store/database.hpp"

#include <algorithm>
#include <atomic>
#include <optional>
#include <utility>

#include "archive_tables.hpp"
#include "games_file.hpp"
#include "log_table.hpp"
#include "read_only_file.hpp"
#include "relay_lock.hpp"
#include "startup_check.hpp"
#include "wal_checkpointer.hpp"
#include "wal_file.hpp"

namespace gomoku {
namespace {

namespace fs = std::filesystem;
using sqlite::Connection;

constexpr std::int64_t entries_a_cut = 256;

Connection open_for_writing(const fs::path& file, const std::string& link_initials) {
    Connection connection(file, true);
    connection.execute(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = OFF;"
        "PRAGMA journal_size_limit = 16777216");
    games_file::upgrade(connection, link_initials);
    return connection;
}

Connection open_in_memory(const fs::path& name) {
    Connection connection(name, true, true);
    games_file::upgrade(connection, {});
    return connection;
}

fs::path new_name_in_memory() {
    static std::atomic<int> opened = 0;
    return "/games-" + std::to_string(++opened);
}

/// The file, once it is open for writing and in the latest format.
struct Writer {
    Writer(Connection opened, const std::string& link_initials)
        : connection(std::move(opened)), archive(connection, link_initials) {}

    /// Deletes twice what has been added: that keeps up, and a backlog does not flood the WAL. A
    /// cut dirties several pages however little it takes, so small ones are made only once a
    /// second.
    void cut_log(const Batch& batch, std::chrono::sys_seconds now) {
        added_since_cut += batch.size();
        if (2 * added_since_cut < entries_a_cut && now == last_cut) return;
        const std::int64_t most = std::max(2 * std::exchange(added_since_cut, 0), entries_a_cut);
        if (batch.keep_from <= log_start) return;
        log_start = std::min(batch.keep_from, log_start + most);
        sql("DELETE FROM log WHERE position < ?", log_start).step();
        last_cut = now;
    }

    Connection connection;
    std::int64_t log_start = connection.number("SELECT min(position) FROM log");
    std::int64_t added_since_cut = 0;
    std::chrono::sys_seconds last_cut{};
    sqlite::StatementCache sql{connection};
    ArchiveWriter archive;
    /// Unset in memory.
    std::optional<sqlite::WalCheckpointer> checkpointer;
};

}  // namespace

struct Database::Open {
    /// Unset in memory.
    std::optional<RelayLock> lock;
    fs::path file;
    std::chrono::seconds retention;
    std::string link_initials;
    std::int64_t format_found = 0;
    std::chrono::sys_seconds pruned{};
    std::optional<Writer> writer;

    std::optional<std::chrono::sys_seconds> expiry(std::chrono::sys_seconds now) const {
        return retention.count() != 0 ? std::optional(now - retention) : std::nullopt;
    }

    Writer& opened() {
        if (writer) return *writer;
        writer.emplace(open_for_writing(file, link_initials), link_initials);
        writer->checkpointer.emplace(writer->connection);
        lock.value().set_state(FileState::written);
        return *writer;
    }

    /// Returns false if another program holds the lock.
    bool begin(std::chrono::milliseconds patience) {
        bool begun = false;
        try {
            opened().connection.set_lock_timeout(patience);
            opened().sql("BEGIN IMMEDIATE").step();
            begun = true;
        } catch (const sqlite::Failure& failure) {
            if (failure.cause() != sqlite::Failure::Cause::locked) throw;
        }
        if (writer) writer->connection.set_lock_timeout(Connection::usual_lock_timeout);
        return begun;
    }

    void commit(const Batch& batch, std::chrono::sys_seconds now) {
        Writer& to = opened();
        to.archive.now = now;
        batch.for_each([&](const JournalEntry& entry) {
            entry.kind == EntryKind::finished_game ? to.archive.add_game(entry.room, entry.json)
                                                   : append_to_log(to.sql, entry);
        });
        for (const auto& change : batch.changes) change(to.archive);
        to.cut_log(batch, now);
        if (const auto expired = expiry(now); expired && std::exchange(pruned, now) != now)
            to.archive.delete_games_before(*expired);
        to.sql("COMMIT").step();
    }

    /// Damage that the start did not see must stop the next one, or the relay would go on failing
    /// in the middle of games.
    template <class Step>
    auto noting_damage(Step step) {
        try {
            return step();
        } catch (const DamageError&) {
            note_damage();
            throw;
        } catch (const sqlite::Failure& failure) {
            if (failure.cause() == sqlite::Failure::Cause::constraint) note_damage();
            throw;
        }
    }

    void note_damage() {
        if (writer) writer->connection.keep_wal_on_close();
        if (lock) lock->set_state(FileState::damaged);
    }
};

Database::Database(const fs::path& folder, std::chrono::seconds retention,
                   std::string link_initials)
    : open_(new Open{RelayLock(folder), folder / games_file::name, retention,
                     std::move(link_initials)}) {
    if (fs::exists(file()) || wal::has_frames(file())) {
        const auto now = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
        open_->format_found = check_at_startup(file(), open_->expiry(now));
    } else {
        open_->lock->set_state(FileState::unknown);
    }
    if (open_->format_found == 0) open_->opened();
}

Database::Database(std::chrono::seconds retention)
    : open_(new Open{std::nullopt, new_name_in_memory(), retention, "G"}) {
    open_->writer.emplace(open_in_memory(file()), open_->link_initials);
}

Database::~Database() = default;

const fs::path& Database::file() const {
    return open_->file;
}

bool Database::is_outdated() const {
    return !open_->writer && open_->format_found < games_file::latest_format();
}

void Database::read_log(const std::function<void(const JournalEntry&)>& visit) {
    if (open_->writer) return read_log_table(open_->writer->connection, visit);
    read_log_table(ReadOnlyFile(file()).connection(), visit);
}

void Database::write(const Batch& batch, std::chrono::sys_seconds now) {
    if (!try_write(batch, now, Connection::usual_lock_timeout))
        throw StorageError("cannot use " + file().string() + ": database is locked");
}

bool Database::try_write(const Batch& batch, std::chrono::sys_seconds now,
                         std::chrono::milliseconds patience) {
    return open_->noting_damage([&] {
        if (!open_->begin(patience)) return false;
        open_->commit(batch, now);
        return true;
    });
}

void Database::prune(std::chrono::sys_seconds now) {
    const auto expired = open_->expiry(now);
    if (!expired || !open_->writer) return;
    open_->noting_damage([&] {
        if (open_->writer->archive.has_games_before(*expired) && open_->begin({}))
            open_->commit({}, now);
    });
}

std::unique_ptr<ArchiveReader> Database::open_reader() const {
    return std::make_unique<ArchiveReader>(Connection(file(), false, !open_->lock));
}

}  // namespace gomoku
