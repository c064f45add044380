#include "durable_journal.hpp"

#include <utility>

namespace gomoku {
namespace {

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

void DurableJournal::recover(const Replay& replay) {
    database_->read_log([&](const JournalEntry& entry) {
        position_ = entry.position + 1;
        try {
            replay(entry);
        } catch (const std::runtime_error& error) {
            throw StorageError(database_->file().string() + " is damaged at entry " +
                               std::to_string(entry.position) + " (" + error.what() +
                               "): restore it from a backup, or move it away");
        }
    });
    // A trial, so that a file that cannot be written is found before anyone relies on it.
    Batch trial;
    trial.add({position_++, EntryKind::closed});
    database_->write(trial, time_of_day());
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

void DurableJournal::submit_batch() {
    std::swap(filling_, writing_);
    writing_.batch.keep_from = keep_from_;
    {
        const std::scoped_lock lock(mutex_);
        submitted_ = true;
    }
    wanted_.notify_one();
}

void DurableJournal::write_all(const std::stop_token& stop) {
    for (;;) {
        {
            std::unique_lock lock(mutex_);
            if (!wanted_.wait(lock, stop, [&] { return std::exchange(submitted_, false); })) return;
        }
        const Instant start = std::chrono::steady_clock::now();
        try {
            database_->write(writing_.batch, time_of_day());
        } catch (const StorageError&) {
            loop_.post([this, failure = std::current_exception()] { on_failure_(failure); });
            return;
        }
        loop_.post([this, took = std::chrono::steady_clock::now() - start] { complete(took); });
    }
}

void DurableJournal::complete(std::chrono::duration<double> took) {
    ++metrics_.commits;
    metrics_.commit_seconds += took.count();
    const auto steps = std::exchange(writing_.steps, {});
    writing_.batch.clear();
    // The disk works on the next batch while this one's output goes out.
    busy_ = !filling_.batch.empty();
    if (busy_) submit_batch();
    for (const auto& step : steps) step();
}

}  // namespace gomoku
