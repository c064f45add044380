#pragma once

#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <utility>

#include "durable_journal.hpp"
#include "store/archive_tables.hpp"
#include "worker_thread.hpp"

namespace gomoku {

/// Games, players, sleeping rooms and clubs, for the relay's thread, which never waits for them.
/// Writes go with the journal's commits, and reads run on threads of their own.
class Archive {
public:
    Archive(DurableJournal& journal, const EventLoop& loop)
        : journal_(journal),
          loop_(loop),
          lookups_{{}, {journal, loop}},
          exports_{{}, {journal, loop}} {}

    bool is_busy() const {
        return lookups_.thread.unfinished() + unfinished_exports() > 0 || journal_.is_busy();
    }
    std::size_t unfinished_exports() const { return exports_.thread.unfinished(); }

    void write(std::function<void(ArchiveWriter&)> change) { journal_.change(std::move(change)); }

    /// For a change that is too large for one commit, which live games would wait for. Calls `step`
    /// in one commit after another until it returns true, and then `done`.
    void write_in_steps(const std::function<bool(ArchiveWriter&)>& step,
                        const std::function<void()>& done) {
        const auto finished = std::make_shared<bool>(false);
        write([step, finished](ArchiveWriter& archive) { *finished = step(archive); });
        journal_.after_commit([=, this] {
            // Posted, because a commit's steps only deliver output.
            loop_.post([=, this] { *finished ? done() : write_in_steps(step, done); });
        });
    }

    /// Runs `query(reader)` elsewhere, once all that has been written is there to be read. Then it
    /// calls `done` with the result, or with nothing if that threw.
    template <class Query, class Done>
    void read(Query query, Done done) {
        read_on(lookups_, std::move(query), std::move(done));
    }

    /// The same for a long read, which nobody's way into a room should wait behind.
    template <class Query, class Done>
    void read_for_export(Query query, Done done) {
        read_on(exports_, std::move(query), std::move(done));
    }

    /// For a relay that is starting, and so may wait.
    std::unique_ptr<ArchiveReader> open_reader() const { return journal_.database().open_reader(); }

private:
    struct ReaderThread {
        std::unique_ptr<ArchiveReader> reader;
        WorkerThread thread;
    };

    template <class Query, class Done>
    void read_on(ReaderThread& on, Query query, Done done) {
        on.thread.run(
            [this, &reader = on.reader, query = std::move(query)] {
                try {
                    if (!reader) reader = open_reader();
                    return query(*reader);
                } catch (const std::exception& error) {
                    reader.reset();
                    throw std::runtime_error(std::string("cannot read the archive: ") +
                                             error.what());
                }
            },
            std::move(done));
    }

    DurableJournal& journal_;
    const EventLoop& loop_;
    ReaderThread lookups_;
    ReaderThread exports_;
};

}  // namespace gomoku
