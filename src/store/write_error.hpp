#pragma once

#include <filesystem>
#include <string>
#include <system_error>

#include "gomoku/store/folder.hpp"

namespace gomoku {

inline StorageError cannot_write(const std::filesystem::path& file, const std::string& cause) {
    return StorageError{"cannot write to " + file.string() + ": " + cause};
}

/// For an `errno`.
inline StorageError cannot_write(const std::filesystem::path& file, int error) {
    return cannot_write(file, std::generic_category().message(error));
}

}  // namespace gomoku
