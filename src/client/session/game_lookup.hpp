#pragma once

#include <optional>
#include <string>

#include "gomoku/client/relay_query.hpp"

namespace gomoku::client {

/// Remembers the last game that a session saw, and fetches it if it ends out of our sight.
class GameLookup {
public:
    const std::string& game() const { return game_; }
    /// Whether there is a game whose result we have not had.
    bool is_open() const { return !game_.empty() && !finished_; }
    bool is_fetching() const { return query_.has_value(); }

    void remember(const std::string& game, bool finished) {
        game_ = game;
        finished_ = finished;
    }

    void fetch(Network& network, const Address& address, const std::string& key) {
        query_.emplace(network, address, command::FetchGame{game_, key});
    }

    void cancel() { query_.reset(); }

    /// The query, once, when it has finished.
    std::optional<RelayQuery> poll() {
        if (!query_ || !query_->poll()) return std::nullopt;
        return std::exchange(query_, std::nullopt);
    }

private:
    std::string game_;
    bool finished_ = false;
    std::optional<RelayQuery> query_;
};

}  // namespace gomoku::client
