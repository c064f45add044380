#pragma once

#include <filesystem>
#include <string>

#include "gomoku/store/folder.hpp"

namespace gomoku {

/// For a command that its reader will paste into a shell.
inline std::string shell_word(const std::string& text) {
    if (text.find_first_of(" \t!\"#$&'()*;<>?[\\]`{|}~") == std::string::npos) return text;
    std::string quoted = "'";
    for (const char c : text) quoted += c == '\'' ? "'\\''" : std::string(1, c);
    return quoted + "'";
}

/// A file does not hold what was written to it.
class DamageError : public StorageError {
public:
    DamageError(const std::filesystem::path& file, const std::string& finding)
        : StorageError(file.string() + " is damaged (" + finding +
                       "): restore a backup, or for advice run gomoku check --data " +
                       shell_word(file.parent_path().string())),
          finding_(finding) {}

    const char* finding() const { return finding_.what(); }

private:
    /// Unlike a string, it is copied without throwing.
    std::runtime_error finding_;
};

}  // namespace gomoku
