#pragma once

#include <filesystem>
#include <string>

#include "gomoku/store/folder.hpp"

namespace gomoku {

/// A file does not hold what was written to it.
class DamageError : public StorageError {
public:
    DamageError(const std::filesystem::path& file, const std::string& finding)
        : StorageError(file.string() + " is damaged (" + finding +
                       "): restore a backup, or see what 'gomoku check --data " +
                       file.parent_path().string() + "' advises"),
          finding_(finding) {}

    const char* finding() const { return finding_.what(); }

private:
    /// Unlike a string, it is copied without throwing.
    std::runtime_error finding_;
};

}  // namespace gomoku
