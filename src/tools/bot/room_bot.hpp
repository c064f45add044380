#pragma once

#include <optional>
#include <string>
#include <utility>

#include "bot_options.hpp"
#include "game_log.hpp"
#include "tally.hpp"

namespace gomoku::client {

/// Throws `std::runtime_error` if the flags ask for another game than the room has.
void check_room(const BotOptions& options, const std::string& code, const Settings& settings);

/// A bot's stay in one room: for a game and any rematches, or for a match. Ending it leaves.
class RoomBot {
public:
    RoomBot(Network& network, const BotOptions& options, Tally& tally);

    /// Returns false once the stay is over, or the session has a problem. Throws
    /// `std::runtime_error` if the engine fails, or a match is broken off.
    bool poll(Instant now);

    Session& session() { return session_; }

private:
    void on_message(const Message& message);
    void on_arrival(const RoomState& state);
    void count_result(const RoomState& state);
    bool continue_match(const RoomState& state);
    bool awaits_rematch(const RoomState& state, Instant now) const;

    const BotOptions& options_;
    Tally& tally_;
    Session session_;
    GameLog log_{session_};
    bool has_arrived_ = false;
    bool was_reconnecting_ = false;
    Instant last_in_play_;
    /// The last game counted: its id, and the room's score, since a game with no move has no id.
    std::optional<std::pair<std::string, int>> counted_;
    /// Why a match cannot go on.
    std::string broken_off_;
};

}  // namespace gomoku::client
