#include "startup_check.hpp"

#include "archive_tables.hpp"
#include "examination.hpp"
#include "games_file.hpp"
#include "read_only_file.hpp"
#include "relay_lock.hpp"
#include "wal_file.hpp"

namespace gomoku {
namespace {

/// Archives a few games in SQLite's cache alone, which visits the pages that every game's end
/// needs.
void rehearse_archiving(const std::filesystem::path& file,
                        std::optional<std::chrono::sys_seconds> expired) {
    sqlite::Connection connection = open_unlocked(file, true);
    connection.execute("PRAGMA cache_spill = OFF; PRAGMA secure_delete = OFF");
    const sqlite::Transaction rolled_back(connection);
    ArchiveWriter archive(connection, "G");
    archive.now = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
    const std::string json = R"({"players":[{"name":"-"}]})" + std::string(1000, ' ');
    for (int i = 0; i < 8; ++i) archive.add_game("-", json, {}, {"-"});
    archive.put_player("-", {});
    archive.add_sleeping({.room = "/", .json = json, .players = {{"-"}}});
    if (expired) archive.delete_games_before(*expired);
}

/// Opening a file for writing gives it an empty WAL.
class EmptyWalRemover {
public:
    explicit EmptyWalRemover(const std::filesystem::path& file)
        : file_(file), had_wal_(exists(wal::path_for(file))) {}
    EmptyWalRemover(const EmptyWalRemover&) = delete;
    EmptyWalRemover& operator=(const EmptyWalRemover&) = delete;

    ~EmptyWalRemover() {
        // With an index, it is another program's by now.
        std::error_code ignored;
        if (!had_wal_ && !exists(index_, ignored)) std::filesystem::remove(wal_, ignored);
    }

private:
    std::filesystem::path file_;
    bool had_wal_;
    std::filesystem::path wal_ = wal::path_for(file_);
    std::filesystem::path index_ = wal::index_path_for(file_);
};

}  // namespace

std::int64_t check_at_startup(const std::filesystem::path& file,
                              std::optional<std::chrono::sys_seconds> expired) {
    std::int64_t format = 0;
    bool whole = false;
    {
        ReadOnlyFile found(file);
        found.check_wal();
        found.read([&](sqlite::Connection& connection) {
            format = games_file::checked_format(connection);
            games_file::check_schema(connection, format);
            // A migration reads all of it anyway.
            whole = file_size(file) <= largest_file_checked_whole ||
                    format < games_file::latest_format() ||
                    RelayLock::state_in(file.parent_path()) == FileState::damaged;
            if (whole) return require_structure(connection, "PRAGMA integrity_check(1)");
            require_structure(connection, "PRAGMA quick_check(log)");
            // This one includes the list of free pages.
            require_structure(connection, "PRAGMA quick_check(sqlite_schema)");
        });
    }
    if (whole) return format;
    const EmptyWalRemover remover(file);
    try {
        rehearse_archiving(file, expired);
    } catch (const sqlite::Failure& failure) {
        if (failure.cause() != sqlite::Failure::Cause::constraint) throw;
        throw DamageError(file, "its tables disagree");
    }
    return format;
}

}  // namespace gomoku
