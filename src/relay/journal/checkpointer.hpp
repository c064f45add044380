#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <unordered_map>

#include "gomoku/core/clock.hpp"
#include "gomoku/relay/journal.hpp"

namespace gomoku {

/// An object that the journal keeps, as a checkpoint and the events after it.
class Journaled {
public:
    virtual std::string_view journal_key() const = 0;
    virtual std::string checkpoint(Instant now) const = 0;

protected:
    ~Journaled() = default;
};

/// Writes objects' checkpoints, and compacts the log, which is needed only back to the oldest.
class Checkpointer {
public:
    explicit Checkpointer(Journal& journal) : journal_(journal) {}

    /// The object must then live until `close` or `stop`.
    void save(const Journaled& object, Instant now);
    /// It will not be brought back.
    void close(const Journaled& object);
    /// Saves the object with the oldest checkpoint afresh, if that has fallen far behind. Called
    /// after each change, one object at a time keeps up, and delays nobody.
    void compact(Instant now);
    /// For a shutdown: the objects may go, and the log that brings them back stays.
    void stop() { stopped_ = true; }

private:
    void forget(const Journaled& object);

    Journal& journal_;
    std::map<std::int64_t, const Journaled*> by_position_;
    std::unordered_map<const Journaled*, std::int64_t> positions_;
    std::int64_t last_compaction_ = 0;
    bool stopped_ = false;
};

}  // namespace gomoku
