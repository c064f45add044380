#pragma once

// SQLite takes a WAL's first bad frame for the end of a write that a crash cut short, and drops the
// rest without a word. This tells the two apart where it can. The format is described at
// https://sqlite.org/fileformat.html#the_write_ahead_log.

#include <cstdint>
#include <filesystem>
#include <optional>

namespace gomoku::wal {

std::filesystem::path path_for(const std::filesystem::path& database);
std::filesystem::path index_path_for(const std::filesystem::path& database);

/// Whether there is anything in the database's WAL beyond a header.
bool has_frames(const std::filesystem::path& database);
bool has_bad_header(const std::filesystem::path& database);

/// The offset of a bad header or frame behind which later commits would be lost. Damage to the last
/// commit, and a WAL that was cut short, look like a crash, and are not found. A writer may be at
/// work meanwhile. Throws `StorageError`.
std::optional<std::int64_t> find_damage(const std::filesystem::path& database);

}  // namespace gomoku::wal
