#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "gomoku/store/database.hpp"

namespace gomoku {

/// The durable log. All output waits for it, so nobody is told of a change that a crash could lose.
class Journal {
public:
    Journal() = default;
    Journal(const Journal&) = delete;
    Journal& operator=(const Journal&) = delete;
    virtual ~Journal() = default;

    /// All that one handler on the relay's thread records is kept whole or not at all.
    virtual void record(EntryKind kind, std::string_view object, std::string_view json) = 0;
    /// Calls `step` on the relay's thread once all that has been recorded is durable, perhaps at
    /// once. Steps run in the order they were given.
    virtual void after_commit(std::function<void()> step) = 0;

    /// The position that the next entry will have.
    virtual std::int64_t position() const = 0;
    /// No live object needs the entries before this position.
    virtual void keep_from(std::int64_t position) = 0;

    /// It cannot write, and as much waits for it as may. Nothing should be added that can be
    /// helped.
    virtual bool is_backlogged() const { return false; }
};

/// Keeps nothing, so there is nothing to wait for.
class VolatileJournal : public Journal {
public:
    void record(EntryKind, std::string_view, std::string_view) override { ++position_; }
    void after_commit(std::function<void()> step) override { step(); }
    std::int64_t position() const override { return position_; }
    void keep_from(std::int64_t) override {}

private:
    std::int64_t position_ = 0;
};

}  // namespace gomoku
