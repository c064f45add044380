#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>

namespace gomoku {

/// A larger file is not read whole, so that the time to start does not grow with the archive.
inline constexpr std::uintmax_t largest_file_checked_whole = std::uintmax_t{16} << 20;

/// Returns the format of a file that a relay may go on with, and throws `StorageError` for any
/// other. It changes nothing. The log's entries are checked later, as they are read. Games from
/// before `expired` are about to be deleted.
std::int64_t check_at_startup(const std::filesystem::path& file,
                              std::optional<std::chrono::sys_seconds> expired);

}  // namespace gomoku
