#pragma once

#include <filesystem>

namespace gomoku {

/// A backup until it is finished: `TARGET.partial`, for its owner alone. It goes with this object,
/// or with a signal that ends the process, so a process may have only one. Its name is always the
/// same, so that the next backup clears away what SIGKILL or a power cut left. Everything throws
/// `StorageError`.
class BackupDraft {
public:
    explicit BackupDraft(std::filesystem::path target);
    BackupDraft(const BackupDraft&) = delete;
    BackupDraft& operator=(const BackupDraft&) = delete;
    ~BackupDraft();

    const std::filesystem::path& path() const { return path_; }

    void truncate() const;
    /// Has the disk begin on what has been written, without waiting for it.
    void start_writeback() const;
    /// Syncs it, and puts it in the target's place.
    void finish();

private:
    static void on_signal(int number);

    void clear_leftover() const;
    void remove() const;

    std::filesystem::path target_;
    std::filesystem::path path_ = target_.string() + ".partial";
    /// SQLite's.
    std::filesystem::path journal_ = path_.string() + "-journal";
    int descriptor_ = -1;
};

}  // namespace gomoku
