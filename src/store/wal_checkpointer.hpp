#pragma once

#include <chrono>
#include <future>

#include "sqlite.hpp"

namespace gomoku::sqlite {

/// Takes the place of SQLite's automatic checkpoint, which holds up a commit while it copies the
/// whole WAL into the file. Here another thread copies it, and the writer only what was committed
/// meanwhile, which lets the WAL start over.
class WalCheckpointer {
public:
    explicit WalCheckpointer(Connection& writer);
    WalCheckpointer(const WalCheckpointer&) = delete;
    WalCheckpointer& operator=(const WalCheckpointer&) = delete;
    ~WalCheckpointer();

private:
    void after_commit(int pages);

    Connection& writer_;
    Connection copier_;
    /// In the WAL.
    int pages_ = 0;
    int commits_ = 0;
    std::chrono::steady_clock::time_point last_start_ = std::chrono::steady_clock::now();
    /// Whether commits came often before the last checkpoint.
    bool frequent_ = false;
    /// Valid from the start of a checkpoint until the WAL has started over.
    std::future<void> copying_;
};

}  // namespace gomoku::sqlite
