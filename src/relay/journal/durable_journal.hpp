#pragma once

#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include "gomoku/relay/event_loop.hpp"
#include "gomoku/relay/journal.hpp"
#include "gomoku/relay/metrics.hpp"

#include "replay.hpp"

namespace gomoku {

/// Group commit: while a writer thread makes one batch durable, the relay's thread fills the next.
/// They share nothing but the handing over of a batch.
class DurableJournal final : public Journal {
public:
    /// `on_failure` runs on the relay's thread. No step runs after it.
    DurableJournal(std::unique_ptr<Database> database, const EventLoop& loop, Metrics& metrics,
                   std::function<void(std::exception_ptr)> on_failure);

    /// Replays the log. Call once, first. Throws `StorageError`.
    void recover(const Replay& replay);
    bool is_busy() const { return busy_; }

    const Database& database() const { return *database_; }
    /// Commits together with what is recorded around it.
    void change(std::function<void(ArchiveWriter&)> change);

    void record(EntryKind kind, std::string_view object, std::string_view json) override;
    void after_commit(std::function<void()> step) override;
    std::int64_t position() const override { return position_; }
    void keep_from(std::int64_t position) override { keep_from_ = position; }

private:
    struct Work {
        Batch batch;
        std::vector<std::function<void()>> steps;
    };

    void commit_soon();
    void submit_batch();
    void write_all(const std::stop_token& stop);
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
    bool busy_ = false;

    std::mutex mutex_;
    std::condition_variable_any wanted_;
    bool submitted_ = false;
    std::jthread writer_{[this](const std::stop_token& stop) { write_all(stop); }};
};

}  // namespace gomoku
