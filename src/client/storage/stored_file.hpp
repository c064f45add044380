#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <system_error>

namespace gomoku::client {

/// Nothing if it cannot be opened.
std::optional<std::string> read_whole_file(const std::filesystem::path& file);

/// Where `set_aside_damaged` puts the file.
std::filesystem::path damaged_path(const std::filesystem::path& file);

/// Call it before replacing a file that could not be read: it may hold the only copy of a key, or
/// of someone's work. Returns why it could not be moved, as when there is none.
std::error_code set_aside_damaged(const std::filesystem::path& file);

}  // namespace gomoku::client
