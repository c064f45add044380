#pragma once

#include <optional>

#include "gomoku/client/background_search.hpp"
#include "gomoku/client/session.hpp"

namespace gomoku::client {

/// The engine's advice, for someone who plays against computers alone.
class Hint {
public:
    Hint(Network& network, const Session& session) : network_(network), session_(session) {}

    /// Whether this game has hints at all.
    bool is_offered() const;
    bool may_ask() const { return is_offered() && session_.model().our_turn(); }
    void ask();

    /// Returns whether the advice has just come.
    bool poll();
    bool is_coming() const { return search_ && !action_; }
    /// For the position on the board.
    const std::optional<GameAction>& action() const { return action_; }
    /// The same, unless it is a declaration or a proposal.
    const std::optional<Reply>& advice() const { return advice_; }

private:
    Network& network_;
    const Session& session_;
    std::optional<BackgroundSearch<GameAction>> search_;
    std::optional<GameAction> action_;
    std::optional<Reply> advice_;
};

}  // namespace gomoku::client
