#include "durable_journal.hpp"

#include <utility>

#include <spdlog/spdlog.h>

#include "store/log_table.hpp"

namespace gomoku {
namespace {

/// A wait this short is within what a move is allowed for lag.
constexpr Millis lock_patience{100};
constexpr Millis idle_prune_interval{1000};

void log_lock_wait(const Database& database) {
    spdlog::warn("waiting: another program holds the write lock on {}", database.file().string());
}

std::chrono::sys_seconds time_of_day() {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

}  // namespace

DurableJournal::DurableJournal(std::unique_ptr<Database> database, const EventLoop& loop,
                               Metrics& metrics, std::function<void(std::exception_ptr)> on_failure)
    : database_(std::move(database)),
      loop_(loop),
      metrics_(metrics),
      on_failure_(std::move(on_failure)) {}

std::vector<SavedRoom> DurableJournal::recover() {
    Recovery recovery;
    database_->read_log([&](const JournalEntry& entry) {
        position_ = entry.position + 1;
        try {
            recovery.replay(entry);
        } catch (const std::runtime_error& error) {
            throw damaged_entry(database_->file(), entry, error.what());
        }
    });
    if (database_->is_outdated())
        spdlog::info("bringing {} to the latest format", database_->file().string());
    // A trial, so that a file that cannot be written is found before anyone relies on it.
    Batch trial;
    trial.add({position_++, EntryKind::closed});
    for (bool said = false; !database_->try_write(trial, time_of_day(), lock_patience);) {
        if (!std::exchange(said, true)) log_lock_wait(*database_);
    }
    const std::scoped_lock lock(mutex_);
    recovered_ = true;
    return std::move(recovery).rooms();
}

void DurableJournal::record(EntryKind kind, std::string_view object, std::string_view json) {
    filling_.batch.add({position_++, kind, object, json});
    commit_soon();
}

void DurableJournal::change(std::function<void(ArchiveWriter&)> change) {
    filling_.batch.changes.push_back(std::move(change));
    commit_soon();
}

void DurableJournal::commit_soon() {
    if (!std::exchange(busy_, true)) loop_.post([this] { submit_batch(); });
}

void DurableJournal::after_commit(std::function<void()> step) {
    if (!busy_) return step();
    (filling_.batch.empty() ? writing_ : filling_).steps.push_back(std::move(step));
}

bool DurableJournal::is_backlogged() const {
    return is_locked_out() && writing_.steps.size() + filling_.steps.size() +
                                      filling_.batch.changes.size() + filling_.batch.size() >=
                                  longest_backlog;
}

void DurableJournal::submit_batch() {
    std::swap(filling_, writing_);
    writing_.batch.keep_from = keep_from_;
    full_batches_in_a_row_ =
        writing_.batch.size() >= entries_of_a_full_batch ? full_batches_in_a_row_ + 1 : 0;
    {
        const std::scoped_lock lock(mutex_);
        submitted_ = true;
    }
    wanted_.notify_one();
}

void DurableJournal::write_all(const std::stop_token& stop) {
    try {
        for (;;) {
            std::unique_lock lock(mutex_);
            const bool wanted = wanted_.wait_for(lock, stop, idle_prune_interval,
                                                 [&] { return std::exchange(submitted_, false); });
            const bool may_prune = recovered_;
            lock.unlock();
            if (wanted ? !write_batch(stop) : stop.stop_requested()) return;
            if (!wanted && may_prune) database_->prune(time_of_day());
        }
    } catch (const StorageError&) {
        loop_.post([this, failure = std::current_exception()] { on_failure_(failure); });
    }
}

bool DurableJournal::write_batch(const std::stop_token& stop) {
    const Instant start = std::chrono::steady_clock::now();
    for (bool said = false; !database_->try_write(writing_.batch, time_of_day(), lock_patience);) {
        if (stop.stop_requested()) return false;
        if (!std::exchange(said, true)) loop_.post([this] { set_locked_out(true); });
    }
    loop_.post([this, took = std::chrono::steady_clock::now() - start] { complete(took); });
    return true;
}

void DurableJournal::set_locked_out(bool locked_out) {
    if (locked_out == is_locked_out()) return;
    const Instant now = std::chrono::steady_clock::now();
    if (locked_out) {
        log_lock_wait(*database_);
        locked_out_since_ = now;
    } else {
        const Millis waited = elapsed(locked_out_since_.value(), now) + lock_patience;
        spdlog::info("going on: the write lock was free after {} ms", waited.count());
        locked_out_since_.reset();
    }
    metrics_.locked_out = locked_out;
    on_lock_change_();
}

void DurableJournal::complete(std::chrono::duration<double> took) {
    set_locked_out(false);
    ++metrics_.commits;
    metrics_.commit_seconds += took.count();
    const auto steps = std::exchange(writing_.steps, {});
    writing_.batch.clear();
    // The next batch takes in the input that is waiting, and the disk works on it while this one's
    // output goes out.
    busy_ = false;
    if (!filling_.batch.empty()) commit_soon();
    for (const auto& step : steps) step();
}

}  // namespace gomoku
