#include "backup_draft.hpp"

#include <atomic>
#include <cerrno>
#include <csignal>
#include <utility>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "write_error.hpp"

namespace gomoku {
namespace {

std::atomic<const BackupDraft*> unfinished_draft = nullptr;

int open_plainly(const std::filesystem::path& file, int flags) {
    return open(file.c_str(), flags | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK, 0600);
}

/// Returns false if another backup has the file, or has just removed it. The lock is on a byte
/// beyond any that SQLite uses, since on a network file system `flock` would shut SQLite out.
bool lock_draft(int descriptor) {
    struct flock byte{
        .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = off_t{1} << 62, .l_len = 1};
    if (fcntl(descriptor, F_OFD_SETLK, &byte) != 0 && errno == EAGAIN) return false;
    struct stat status{};
    return fstat(descriptor, &status) != 0 || status.st_nlink > 0;
}

StorageError draft_in_use(const std::filesystem::path& target) {
    return cannot_write(target, "another backup is writing it");
}

}  // namespace

BackupDraft::BackupDraft(std::filesystem::path target) : target_(std::move(target)) {
    clear_leftover();
    descriptor_ = open_plainly(path_, O_RDWR | O_CREAT | O_EXCL);
    if (descriptor_ < 0)
        throw errno == EEXIST ? draft_in_use(target_) : cannot_write(target_, errno);
    if (!lock_draft(descriptor_)) {
        close(descriptor_);
        throw draft_in_use(target_);
    }
    unfinished_draft = this;
    for (const int number : {SIGHUP, SIGINT, SIGTERM}) {
        // As under `nohup`.
        if (std::signal(number, on_signal) == SIG_IGN) std::signal(number, SIG_IGN);
    }
}

BackupDraft::~BackupDraft() {
    if (unfinished_draft.exchange(nullptr)) remove();
    close(descriptor_);
}

void BackupDraft::truncate() const {
    if (ftruncate(descriptor_, 0) != 0) throw cannot_write(target_, errno);
}

void BackupDraft::start_writeback() const {
    sync_file_range(descriptor_, 0, 0, SYNC_FILE_RANGE_WRITE);
}

void BackupDraft::finish() {
    if (fsync(descriptor_) != 0 || rename(path_.c_str(), target_.c_str()) != 0)
        throw cannot_write(target_, errno);
    unfinished_draft = nullptr;
    // Some file systems cannot sync a folder.
    const int folder = open_plainly(target_.parent_path(), O_RDONLY);
    fsync(folder);
    close(folder);
}

void BackupDraft::on_signal(int number) {
    if (const BackupDraft* draft = unfinished_draft.exchange(nullptr)) draft->remove();
    std::signal(number, SIG_DFL);
    std::raise(number);
}

/// Under the lock, or of two backups that start together one could remove the other's draft.
void BackupDraft::clear_leftover() const {
    const int leftover = open_plainly(path_, O_RDWR);
    if (leftover < 0 && errno == ENOENT) return;
    if (leftover < 0) throw cannot_write(path_, errno);
    if (lock_draft(leftover)) remove();
    close(leftover);
}

void BackupDraft::remove() const {
    unlink(journal_.c_str());
    unlink(path_.c_str());
}

}  // namespace gomoku
