#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <utility>

#include "gomoku/client/plan.hpp"
#include "gomoku/protocol/command.hpp"

namespace gomoku::client {

/// What a session that keeps keys adds to its way in.
struct Credentials {
    std::string key;
    std::string attempt;
    /// Our other devices keep the seat too.
    bool share = false;
};

/// The commands that take a plan's seats, one connection each. An engine of ours has the last.
class Entry {
public:
    Entry() = default;
    Entry(Plan plan, std::optional<std::string> engine_name, Credentials credentials)
        : plan_(std::move(plan)),
          engine_name_(std::move(engine_name)),
          credentials_(std::move(credentials)) {}

    std::size_t connections() const;
    /// Whether that connection is for the engine that we play against, whose seat is not ours.
    bool is_opponent(std::size_t index) const { return is_offline() && is_engine(index); }

    Command first() const;
    Command resume(const std::string& room, const std::string& token) const {
        return command::Resume{room, token, "", credentials_.key, credentials_.share};
    }
    /// For a further seat, once the first is in `room`.
    Command further(std::size_t index, const std::string& room) const;
    /// What to try after `first`, or this, was refused.
    std::optional<Command> after(const Refusal& refused) const;

private:
    bool is_offline() const { return plan_.intent == Intent::share_screen; }
    bool is_engine(std::size_t index) const { return engine_name_ && index + 1 == connections(); }

    Plan plan_;
    std::optional<std::string> engine_name_;
    Credentials credentials_;
};

}  // namespace gomoku::client
