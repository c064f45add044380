#pragma once

#include <optional>
#include <string>

#include "client/net/backoff.hpp"
#include "room_bot.hpp"

namespace gomoku::client {

/// Keeps a bot in the lobby. Each challenger has a room of their own, since the lobby lists none
/// whose game is over, and nobody can be made to leave one.
class LobbyBot {
public:
    LobbyBot(Network& network, const BotOptions& options, Tally& tally)
        : network_(network), options_(options), tally_(tally) {}

    /// Throws `std::runtime_error` if the engine fails, or the very first room cannot be opened.
    void poll(Instant now);

private:
    void on_problem(const Problem& problem, Instant now);
    bool is_challenger_idle(Instant now);

    Network& network_;
    const BotOptions& options_;
    Tally& tally_;
    std::optional<RoomBot> room_;
    bool was_listed_ = false;
    std::optional<Backoff> outage_;
    std::string last_problem_;

    /// The game as it stood when the wait for the challenger began.
    std::optional<Game> awaited_game_;
    Instant awaited_since_;
    bool has_warned_ = false;
};

}  // namespace gomoku::client
