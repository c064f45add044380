#include "folder_lock.hpp"

#include <cerrno>
#include <functional>
#include <system_error>

#include <fcntl.h>
#include <unistd.h>

#include "gomoku/store/folder.hpp"

#include "store/write_error.hpp"

namespace gomoku::client {

namespace fs = std::filesystem;

FolderLock::FolderLock(const fs::path& folder) {
    std::error_code error;
    if (fs::create_directories(folder, error)) fs::permissions(folder, fs::perms::owner_all, error);
    descriptor_ = open((folder / "locks").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (descriptor_ < 0) throw cannot_write(folder, errno);
}

FolderLock::~FolderLock() {
    if (descriptor_ >= 0) close(descriptor_);
}

bool FolderLock::lock(std::string_view name, int command) const {
    struct flock range{};
    range.l_type = F_WRLCK;
    range.l_whence = SEEK_SET;
    range.l_start = static_cast<off_t>(std::hash<std::string_view>()(name) % (1U << 30));
    range.l_len = 1;
    while (fcntl(descriptor_, command, &range) != 0) {
        if (errno == EAGAIN || errno == EACCES) return false;
        if (errno != EINTR)
            throw StorageError("cannot lock a file: " + std::generic_category().message(errno));
    }
    return true;
}

std::optional<FolderLock> FolderLock::take(const fs::path& folder, std::string_view name) {
    FolderLock held(folder);
    if (!held.lock(name, F_OFD_SETLK)) return std::nullopt;
    return held;
}

FolderLock FolderLock::wait_for(const fs::path& folder, std::string_view name) {
    FolderLock held(folder);
    held.lock(name, F_OFD_SETLKW);
    return held;
}

}  // namespace gomoku::client
