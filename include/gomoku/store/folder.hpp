#pragma once

#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string_view>

namespace gomoku {

/// Says plainly what is wrong with which file or folder.
class StorageError : public std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The project's folder under an XDG variable, or under the home folder if that is unset.
std::filesystem::path xdg_folder(const char* variable, const char* under_home);
std::filesystem::path user_data_folder();
/// Where a relay keeps its games unless told otherwise.
std::filesystem::path default_relay_folder();

/// Replaces the file whole or not at all. Throws `StorageError`.
void replace_file(const std::filesystem::path& file, std::string_view content);

/// The same for a file that a person has named: the old one goes only once the new is on the disk,
/// a link is followed, the permissions are the old file's or the usual ones, and no folder is made.
void save_document(const std::filesystem::path& file, std::string_view content);

/// Keeps other holders away for as long as it lives. The kernel frees it if the process dies.
class FileLock {
public:
    /// Makes the file, and its folder for this user alone. Nothing if another holds the lock.
    /// Throws `StorageError`.
    static std::optional<FileLock> take(const std::filesystem::path& file);

    FileLock(FileLock&& other) noexcept;
    FileLock& operator=(FileLock&& other) noexcept;
    ~FileLock();

private:
    explicit FileLock(int descriptor) : descriptor_(descriptor) {}

    int descriptor_;
};

}  // namespace gomoku
