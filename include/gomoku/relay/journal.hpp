#pragma once

#include <functional>
#include <span>
#include <string>

#include "gomoku/protocol/message.hpp"

namespace gomoku {

/// The one way out of a room: nobody is told anything before its commit completes.
class Journal {
public:
    Journal() = default;
    Journal(const Journal&) = delete;
    Journal& operator=(const Journal&) = delete;
    virtual ~Journal() = default;

    /// Keeps the numbered events among `messages`, then calls `done` on the relay's thread.
    /// Commits complete in the order they were made, empty ones too.
    virtual void commit(const std::string& room, std::span<const Message> messages,
                        std::function<void()> done) = 0;
};

/// Rooms live only in memory, so there is nothing to wait for.
class VolatileJournal final : public Journal {
public:
    void commit(const std::string&, std::span<const Message>, std::function<void()> done) override {
        done();
    }
};

}  // namespace gomoku
