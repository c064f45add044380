#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "gomoku/client/player_keys.hpp"
#include "gomoku/client/relay_query.hpp"

namespace gomoku::client {

/// It has a file, a summary, or both.
struct FinishedGame {
    std::string date;
    std::chrono::sys_seconds time;
    std::string game;
    GameOutcome outcome = GameOutcome::none;
    std::filesystem::path file;
    /// As the relay at `address` lists it.
    std::optional<GameSummary> summary;
    Address address;
};

/// The records kept here and the games on each relay that knows us, each game once.
class FinishedGames {
public:
    FinishedGames(Network& network, const PlayerKeys& keys, const std::filesystem::path& records);

    /// The latest first.
    const std::vector<FinishedGame>& games() const { return games_; }
    bool is_loading() const;
    /// The relays whose games may be missing.
    std::vector<Address> unanswered() const;

    /// Takes in what has arrived. Returns whether anything did.
    bool poll();
    /// Asks for any further pages that could hold one of the first `count` games.
    void want(std::size_t count);

private:
    struct Source {
        PlayerKey player;
        std::optional<RelayQuery> query;
        int page = 0;
        /// Set while there are more pages: none of them has a later game.
        std::optional<std::chrono::sys_seconds> more_before;
        bool failed = false;
    };

    void take_page(Source& source);
    void add(const Address& address, const GameSummary& summary);
    void sort();

    Network& network_;
    std::vector<Source> sources_;
    std::vector<FinishedGame> games_;
};

}  // namespace gomoku::client
