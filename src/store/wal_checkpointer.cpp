#include "wal_checkpointer.hpp"

#include <utility>

#include <sqlite3.h>

namespace gomoku::sqlite {
namespace {

/// As SQLite has it.
constexpr int pages_a_checkpoint = 1000;
/// Commits queue for the disk behind a checkpoint, so when they come often each is kept small.
constexpr int frequent_commits_a_checkpoint = 20;
constexpr std::chrono::milliseconds frequent_commit_interval{5};

}  // namespace

WalCheckpointer::WalCheckpointer(Connection& writer)
    : writer_(writer), copier_(writer.file(), "mode=rw") {
    // This also opens the WAL.
    copier_.execute("PRAGMA synchronous = FULL; SELECT 1 FROM sqlite_master");
    copier_.keep_wal_on_close();
    sqlite3_wal_hook(
        writer_.handle_.get(),
        [](void* self, sqlite3*, const char*, int pages) {
            static_cast<WalCheckpointer*>(self)->after_commit(pages);
            return SQLITE_OK;
        },
        this);
}

WalCheckpointer::~WalCheckpointer() {
    sqlite3_wal_hook(writer_.handle_.get(), nullptr, nullptr);
}

/// The copier starts only while the WAL has pages that nobody has copied, so the WAL cannot start
/// over under it. That race damages a file in SQLite before 3.51.3.
void WalCheckpointer::after_commit(int pages) {
    if (const bool started_over = pages <= std::exchange(pages_, pages); started_over) {
        copying_ = {};
        commits_ = 0;
    }
    if (!copying_.valid()) {
        ++commits_;
        if (pages < pages_a_checkpoint && !(frequent_ && commits_ >= frequent_commits_a_checkpoint))
            return;
        const auto now = std::chrono::steady_clock::now();
        frequent_ = now - std::exchange(last_start_, now) < commits_ * frequent_commit_interval;
        copying_ = std::async([this] {
            copier_.try_checkpoint();
            // SQLite leaves this to the checkpoint that reaches the end of the WAL: the writer's.
            copier_.try_sync();
        });
    } else if (copying_.wait_for(std::chrono::seconds(0)) != std::future_status::timeout) {
        writer_.try_checkpoint();
    }
}

}  // namespace gomoku::sqlite
