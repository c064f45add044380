#include "gomoku/store/folder.hpp"

#include <cerrno>
#include <cstdlib>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "gomoku/store/document.hpp"

#include "write_error.hpp"

namespace gomoku {
namespace {

namespace fs = std::filesystem;

void make_folder_of(const fs::path& file) {
    const fs::path folder = file.parent_path();
    std::error_code error;
    if (fs::create_directories(folder, error)) fs::permissions(folder, fs::perms::owner_all, error);
    if (error) throw cannot_write(folder, error.value());
}

/// Writes a draft beside the file, has `settle` finish it, and only then puts it in its place.
template <class Produce, class Settle>
void swap_in(const fs::path& file, const Produce& produce, mode_t mode, Settle settle) {
    // Named for this process, since two may save at once.
    const fs::path draft = file.string() + "." + std::to_string(getpid());
    const int descriptor =
        open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOFOLLOW, mode);
    if (descriptor < 0) throw cannot_write(file, errno);
    try {
        produce([&](std::string_view piece) {
            errno = ENOSPC;  // A short write sets none.
            if (write(descriptor, piece.data(), piece.size()) != std::ssize(piece))
                throw cannot_write(file, errno);
        });
    } catch (...) {
        close(descriptor);
        unlink(draft.c_str());
        throw;
    }
    const bool written = settle(descriptor);
    if (close(descriptor) == 0 && written && rename(draft.c_str(), file.c_str()) == 0) return;
    const int error = errno;
    unlink(draft.c_str());
    throw cannot_write(file, error);
}

}  // namespace

fs::path xdg_folder(const char* variable, const char* under_home) {
    const char* chosen = std::getenv(variable);
    if (chosen && fs::path(chosen).is_absolute()) return fs::path(chosen) / "gomoku";
    const char* home = std::getenv("HOME");
    return fs::path(home ? home : ".") / under_home / "gomoku";
}

fs::path user_data_folder() {
    return xdg_folder("XDG_DATA_HOME", ".local/share");
}

fs::path default_relay_folder() {
    return user_data_folder() / "relay";
}

void replace_file(const fs::path& file, std::string_view content) {
    make_folder_of(file);
    swap_in(
        file, [&](const AppendText& append) { append(content); }, 0600, [](int) { return true; });
}

void save_document(const fs::path& file, std::string_view content) {
    stream_document(file, [&](const AppendText& append) { append(content); });
}

void stream_document(const fs::path& file, const std::function<void(const AppendText&)>& produce) {
    std::error_code error;
    const fs::path target = fs::weakly_canonical(fs::absolute(file), error);
    if (error) throw cannot_write(file, error.value());
    struct stat old{};
    const bool exists = stat(target.c_str(), &old) == 0;
    // Replacing a device or a pipe would destroy it.
    if (exists && !S_ISREG(old.st_mode)) throw StorageError(file.string() + " is not a plain file");
    if (exists && access(target.c_str(), W_OK) != 0) throw cannot_write(file, errno);
    swap_in(target, produce, exists ? 0600 : 0666, [&](int descriptor) {
        // Some file systems have no permissions to keep.
        if (exists) fchmod(descriptor, old.st_mode & 0777);
        return fsync(descriptor) == 0;
    });
}

std::optional<FileLock> FileLock::take(const fs::path& file) {
    make_folder_of(file);
    FileLock lock(open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
    if (lock.descriptor_ < 0) throw cannot_write(file.parent_path(), errno);
    if (flock(lock.descriptor_, LOCK_EX | LOCK_NB) == 0) return lock;
    if (errno != EWOULDBLOCK) throw cannot_write(file, errno);
    return std::nullopt;
}

FileLock::FileLock(FileLock&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}

FileLock& FileLock::operator=(FileLock&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    return *this;
}

FileLock::~FileLock() {
    if (descriptor_ >= 0) close(descriptor_);
}

}  // namespace gomoku
