#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

#include "durable_journal.hpp"
#include "store/archive_tables.hpp"

namespace gomoku {

/// Games, players and sleeping rooms, for the relay's thread, which never waits for them. Writes
/// go with the journal's commits, and reads run on a thread of their own.
class Archive {
public:
    Archive(DurableJournal& journal, const EventLoop& loop) : journal_(journal), loop_(loop) {}

    bool is_busy() const { return !callbacks_.empty() || journal_.is_busy(); }

    void write(std::function<void(ArchiveWriter&)> change) { journal_.change(std::move(change)); }

    /// Runs `query(reader)` elsewhere, once all that has been written is there to be read. Then it
    /// calls `done` with the result, or with nothing if that threw.
    template <class Query, class Done>
    void read(Query query, Done done) {
        auto result = std::make_shared<std::optional<decltype(query(*reader_))>>();
        submit(
            [result, query = std::move(query)](ArchiveReader& reader) { *result = query(reader); },
            [result, done = std::move(done)] { done(std::move(*result)); });
    }

private:
    using Job = std::function<void(ArchiveReader&)>;

    void submit(Job job, std::function<void()> done);
    void run_jobs(const std::stop_token& stop);

    DurableJournal& journal_;
    const EventLoop& loop_;
    /// In the order of their jobs. They stay on the relay's thread, since they hold connections.
    std::deque<std::function<void()>> callbacks_;
    /// The thread's.
    std::unique_ptr<ArchiveReader> reader_;

    std::mutex mutex_;
    std::condition_variable_any wanted_;
    std::deque<Job> jobs_;
    std::jthread thread_{[this](const std::stop_token& stop) { run_jobs(stop); }};
};

}  // namespace gomoku
