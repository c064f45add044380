#include "read_only_file.hpp"

#include <thread>
#include <utility>

#include "games_file.hpp"
#include "relay_lock.hpp"
#include "wal_file.hpp"
#include "write_error.hpp"

namespace gomoku {
namespace {

namespace fs = std::filesystem;
using sqlite::Connection;

constexpr int most_read_attempts = 20;
constexpr std::size_t file_header_size = 100;

/// Two bytes, for writers and for readers, which SQLite takes on trust.
std::string journal_kind(const std::string& header) {
    return header.substr(18, 2);
}

constexpr std::string_view with_rollback_journal = "\1\1";
constexpr std::string_view with_wal = "\2\2";

}  // namespace

ReadOnlyFile::ReadOnlyFile(fs::path file) : file_(std::move(file)) {
    // Asked first, because a relay writes the file's header before the WAL's first frame.
    const bool has_wal = wal::has_frames(file_);
    const std::string wal_name = wal::path_for(file_).filename().string();
    if (has_wal && !fs::exists(file_))
        throw DamageError(file_, "it is missing, though " + wal_name + " is there");
    const std::string header = Connection(file_, false).header();
    if (has_wal && header.empty())
        throw DamageError(file_, "it is empty, though " + wal_name + " is not");
    if (header.empty()) return;
    if (header.size() < file_header_size) throw DamageError(file_, "it is cut short");
    const std::string kind = journal_kind(header);
    if (kind != with_rollback_journal && kind != with_wal)
        throw DamageError(file_, "its header is not a database's");
    if (has_wal && kind == with_rollback_journal) {
        throw StorageError(wal::path_for(file_).string() + " does not belong to the " +
                           file_.filename().string() +
                           " beside it: if that is a restored backup, move the -wal and -shm files "
                           "away");
    }
}

void ReadOnlyFile::check_wal() const {
    if (const auto offset = wal::find_damage(file_)) {
        throw DamageError(file_, wal::path_for(file_).filename().string() + " is spoiled at byte " +
                                     std::to_string(*offset) + ", and has later commits");
    }
}

void ReadOnlyFile::read(const std::function<void(Connection&)>& step) {
    bool needs_index = false;
    for (int attempt = 1; attempt <= most_read_attempts; ++attempt) {
        try {
            if (!connection_ || is_stale()) open(needs_index);
            step(*connection_);
            if (!is_stale()) return;
        } catch (const StorageError& error) {
            // It happens only while a relay has the index open, and so changes it anyway.
            const auto* failure = dynamic_cast<const sqlite::Failure*>(&error);
            needs_index = failure && failure->cause() == sqlite::Failure::Cause::read_only_index;
            if (!needs_index && !is_stale()) throw;
        }
        connection_.reset();
        std::this_thread::sleep_for(std::chrono::milliseconds(attempt));
    }
    throw StorageError("cannot read " + file_.string() + " while it keeps changing: try again");
}

Connection& ReadOnlyFile::connection() {
    if (!connection_) read([](Connection& opened) { opened.number("PRAGMA user_version"); });
    return connection_.value();
}

ReadOnlyFile::Stamp ReadOnlyFile::stamp() const {
    std::error_code missing;
    const auto size = [&](const fs::path& file) {
        return static_cast<std::int64_t>(fs::file_size(file, missing));
    };
    const auto time = [&](const fs::path& file) {
        return fs::last_write_time(file, missing).time_since_epoch().count();
    };
    const fs::path log = wal::path_for(file_);
    return {size(file_), time(file_), size(log), time(log),
            fs::exists(wal::index_path_for(file_), missing) ? 1 : 0};
}

void ReadOnlyFile::open(bool may_write_index) {
    connection_.reset();
    unlocked_at_ = stamp();
    if (!wal::has_frames(file_) || wal::has_bad_header(file_)) {
        connection_.emplace(file_, "mode=ro&immutable=1");
    } else if (!fs::exists(wal::index_path_for(file_))) {
        connection_ = open_unlocked(file_, false);
    } else {
        connection_.emplace(file_, may_write_index ? "mode=ro" : "mode=ro&readonly_shm=1");
        // From the first read on, SQLite's own locks hold.
        connection_->number("PRAGMA user_version");
        unlocked_at_.reset();
    }
}

Connection open_unlocked(const fs::path& file, bool writable) {
    Connection connection(file, writable ? "mode=rw&vfs=unix-none" : "mode=ro&vfs=unix-none");
    connection.keep_wal_on_close();
    connection.execute("PRAGMA locking_mode = EXCLUSIVE");
    return connection;
}

fs::path games_file_in(const fs::path& folder) {
    const fs::path file = folder / games_file::name;
    std::error_code error;
    const bool found = fs::exists(file, error);
    if (error) throw StorageError("cannot read " + folder.string() + ": " + error.message());
    if (found || wal::has_frames(file)) return file;
    throw StorageError("no relay has kept its games in " + folder.string());
}

void require_not_relays_file(const fs::path& output, const fs::path& games) {
    std::error_code unknown;
    const fs::path target = fs::weakly_canonical(fs::absolute(output), unknown);
    const fs::path journal = fs::weakly_canonical(games).concat("-journal");
    for (const fs::path& own : {games, wal::path_for(games), wal::index_path_for(games), journal,
                                games.parent_path() / RelayLock::name}) {
        if (target == fs::weakly_canonical(own))
            throw cannot_write(output, "it is one of the relay's own files");
    }
}

}  // namespace gomoku
