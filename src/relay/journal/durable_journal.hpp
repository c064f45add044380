#pragma once

#include <condition_variable>
#include <exception>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "gomoku/relay/event_loop.hpp"
#include "gomoku/relay/journal.hpp"
#include "gomoku/relay/metrics.hpp"
#include "gomoku/relay/saved_room.hpp"

namespace gomoku {

/// Group commit: while a writer thread makes one batch durable, the relay's thread fills the next.
/// They share nothing but the handing over of a batch.
class DurableJournal final : public Journal {
public:
    /// Entries and steps that may wait behind another program's lock.
    static constexpr std::size_t longest_backlog = 20'000;

    /// `on_failure` runs on the relay's thread. No step runs after it.
    DurableJournal(std::unique_ptr<Database> database, const EventLoop& loop, Metrics& metrics,
                   std::function<void(std::exception_ptr)> on_failure);

    /// The rooms that the log has open. Call once, first. It waits for as long as another program
    /// holds the write lock. Throws `StorageError`.
    std::vector<SavedRoom> recover();
    bool is_busy() const { return busy_; }
    /// Whether entries keep coming faster than they could be committed singly. One full batch is
    /// only a game's start or end.
    bool is_under_load() const { return busy_ && !is_locked_out() && full_batches_in_a_row_ >= 2; }

    /// Whether a commit is waiting for another program's write lock.
    bool is_locked_out() const { return locked_out_since_.has_value(); }
    /// `step` runs on the relay's thread whenever that changes.
    void on_lock_change(std::function<void()> step) { on_lock_change_ = std::move(step); }

    const Database& database() const { return *database_; }
    /// Commits together with what is recorded around it.
    void change(std::function<void(ArchiveWriter&)> change);

    void record(EntryKind kind, std::string_view object, std::string_view json) override;
    void after_commit(std::function<void()> step) override;
    std::int64_t position() const override { return position_; }
    void keep_from(std::int64_t position) override { keep_from_ = position; }
    bool is_backlogged() const override;

private:
    static constexpr std::int64_t entries_of_a_full_batch = 3;

    struct Work {
        Batch batch;
        std::vector<std::function<void()>> steps;
    };

    void commit_soon();
    void submit_batch();
    void write_all(const std::stop_token& stop);
    /// Returns false if it was stopped while it waited for the lock.
    bool write_batch(const std::stop_token& stop);
    void set_locked_out(bool locked_out);
    void complete(std::chrono::duration<double> took);

    std::unique_ptr<Database> database_;
    const EventLoop& loop_;
    Metrics& metrics_;
    std::function<void(std::exception_ptr)> on_failure_;
    std::int64_t position_ = 1;
    std::int64_t keep_from_ = 0;
    Work filling_;
    /// Its batch belongs to the writer from `submit_batch` to `complete`.
    Work writing_;
    std::int64_t full_batches_in_a_row_ = 0;
    bool busy_ = false;
    std::optional<Instant> locked_out_since_;
    std::function<void()> on_lock_change_ = [] {};

    std::mutex mutex_;
    std::condition_variable_any wanted_;
    bool submitted_ = false;
    /// Until then the database is the relay's thread's.
    bool recovered_ = false;
    std::jthread writer_{[this](const std::stop_token& stop) { write_all(stop); }};
};

}  // namespace gomoku
