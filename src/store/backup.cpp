#include "backup.hpp"

#include <system_error>
#include <thread>

#include <sys/stat.h>

#include "backup_draft.hpp"
#include "games_file.hpp"
#include "read_only_file.hpp"
#include "wal_file.hpp"
#include "write_error.hpp"

namespace gomoku {
namespace {

namespace fs = std::filesystem;

/// A relay stops when its disk is full, so a backup on the same one leaves it this much.
constexpr std::uintmax_t space_left_to_relay = std::uintmax_t{32} << 20;
constexpr std::chrono::milliseconds writeback_interval{10};

/// Where the output really is, if it may be replaced.
fs::path checked_target(const fs::path& output, const fs::path& source) {
    std::error_code error;
    const fs::path target = fs::weakly_canonical(fs::absolute(output), error);
    if (error) throw cannot_write(output, error.value());
    if (!target.has_filename() || (fs::exists(target) && !fs::is_regular_file(target)))
        throw cannot_write(output, "it is not a plain file");
    require_not_relays_file(output, source);
    if (fs::exists(wal::path_for(target)))
        throw cannot_write(output,
                           "it has a -wal file, so it is in use, or was when its program died");
    return target;
}

void require_space(sqlite::Connection& source, const fs::path& target) {
    struct stat from{};
    struct stat to{};
    const bool same_disk = stat(source.file().c_str(), &from) == 0 &&
                           stat(target.parent_path().c_str(), &to) == 0 && from.st_dev == to.st_dev;
    const std::uintmax_t needed =
        (source.number("PRAGMA page_count") - source.number("PRAGMA freelist_count")) *
            source.number("PRAGMA page_size") +
        space_left_to_relay;
    std::error_code unknown;
    const std::uintmax_t available = fs::space(target.parent_path(), unknown).available;
    if (!same_disk || available >= needed) return;
    throw cannot_write(target, "the relay's own disk would fill up (" +
                                   std::to_string(needed >> 20) + " MiB needed, " +
                                   std::to_string(available >> 20) + " MiB free)");
}

/// Unlike SQLite's backup API, which starts over at each of the relay's commits, this is one read.
/// It also leaves out free pages, and so the old bytes in them.
void copy_into(sqlite::Connection& source, const BackupDraft& draft, const fs::path& target) {
    draft.truncate();
    // Left to the sync at the end, the whole copy would go to the disk ahead of the relay's
    // commits.
    const std::jthread writeback([&](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            draft.start_writeback();
            std::this_thread::sleep_for(writeback_interval);
        }
    });
    try {
        sqlite::Statement(source, "VACUUM INTO ?").with(draft.path().native()).step();
    } catch (const sqlite::Failure& failure) {
        if (failure.cause() == sqlite::Failure::Cause::constraint)
            throw DamageError(source.file(), "its rows cannot be copied");
        if (failure.cause() != sqlite::Failure::Cause::output) throw;
        throw cannot_write(target, "the disk is full, or has failed");
    }
}

}  // namespace

Examination back_up(const fs::path& folder, const fs::path& output, const ContentChecks& checks) {
    ReadOnlyFile source(games_file_in(folder));
    source.check_wal();
    const fs::path target = checked_target(output, source.path());
    BackupDraft draft(target);
    source.read([&](sqlite::Connection& connection) {
        {
            const sqlite::Transaction snapshot(connection, sqlite::Transaction::Kind::read);
            const std::int64_t format = games_file::checked_format(connection);
            games_file::check_schema(connection, format);
            if (format == 0) throw StorageError(source.path().string() + " has nothing in it yet");
        }
        require_space(connection, target);
        // Copying would pass over rows that a damaged page has lost, and the copy would look sound.
        require_structure(connection, "PRAGMA quick_check(1)");
        copy_into(connection, draft, target);
    });
    Examination copy = examine(draft.path(), checks);
    if (!copy.faults.empty()) throw DamageError(source.path(), copy.faults.front().finding);
    draft.finish();
    return copy;
}

}  // namespace gomoku
