#pragma once

#include <optional>
#include <string>

#include "gomoku/client/tournament_client.hpp"
#include "gomoku/store/folder.hpp"

#include "game_log.hpp"

namespace gomoku::client {

/// Enters an engine in a tournament, plays each of its boards, and prints its results.
class TournamentBot {
public:
    /// `plan` has the relay, the name and the engine. Both throw `std::runtime_error` if it cannot
    /// play, or cannot go on.
    TournamentBot(Network& network, const Plan& plan, const std::string& code,
                  const std::string& card);
    /// Returns false once the tournament is over.
    bool poll(Instant now);

private:
    TournamentPlan identify(const Plan& plan, const std::string& code, const std::string& card);
    void enter(const answer::Tournament& tournament);
    void report(const answer::Tournament& tournament);
    void play(Instant now);
    void leave_board();

    Network& network_;
    EngineSpec engine_;
    /// Keeps other bots from our key.
    std::optional<FileLock> key_lock_;
    TournamentClient client_;
    std::optional<Session> session_;
    std::optional<GameLog> log_;
    Instant sit_again_at_;
    bool has_checked_engine_ = false;
    bool has_entered_ = false;
    bool was_lost_ = false;
    /// The latest round in which it was found absent, and so asked to return.
    int returned_in_ = 0;
    std::string last_report_;
};

}  // namespace gomoku::client
