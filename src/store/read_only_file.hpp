#pragma once

#include <array>
#include <filesystem>
#include <functional>
#include <optional>

#include "sqlite.hpp"

namespace gomoku {

/// Reads a relay's file, whether or not the relay runs. An ordinary read-only connection would make
/// a WAL and its index, or rebuild the index. This makes and changes no file, so it also works in a
/// folder that cannot be written. Everything throws `StorageError`.
class ReadOnlyFile {
public:
    /// Also throws if the file and its WAL do not belong together, since SQLite would then delete
    /// the WAL, or mix the two.
    explicit ReadOnlyFile(std::filesystem::path file);

    const std::filesystem::path& path() const { return file_; }

    /// Throws `DamageError` if SQLite would pass over commits in the WAL.
    void check_wal() const;

    /// `step` is run again if a relay started or stopped under it, so it should only collect. It
    /// must leave no statement open.
    void read(const std::function<void(sqlite::Connection&)>& step);
    /// For one who has kept relays out.
    sqlite::Connection& connection();

private:
    /// The sizes and times of the file and its WAL, and whether the WAL has an index.
    using Stamp = std::array<std::int64_t, 5>;

    Stamp stamp() const;
    void open(bool may_write_index);
    bool is_stale() const { return unlocked_at_ && *unlocked_at_ != stamp(); }

    std::filesystem::path file_;
    std::optional<sqlite::Connection> connection_;
    /// Set while nothing would keep a writer from changing what is being read.
    std::optional<Stamp> unlocked_at_;
};

/// A connection that takes no locks, keeps the WAL's index in memory, and closes without a
/// checkpoint.
sqlite::Connection open_unlocked(const std::filesystem::path& file, bool writable);

/// The `games.db` in the folder. Throws `StorageError` if there is neither that nor its WAL.
std::filesystem::path games_file_in(const std::filesystem::path& folder);

/// Throws `StorageError` if `output` is that `games.db`, or a file that SQLite or the relay keeps
/// beside it, whether or not it is there now.
void require_not_relays_file(const std::filesystem::path& output,
                             const std::filesystem::path& games);

}  // namespace gomoku
