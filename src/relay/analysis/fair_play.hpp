#pragma once

#include <functional>
#include <string>
#include <vector>

#include "relay/players/rooms_by_player.hpp"
#include "relay/rooms/games_in_play.hpp"
#include "store/archive_tables.hpp"

namespace gomoku {

/// Keeps the engine's word from those who could use it in a game against a person.
class FairPlay {
public:
    FairPlay(const RoomServices& services, const RoomsByPlayer& by_player)
        : services_(services), by_player_(by_player) {}

    /// Reads the games that are asleep. Call once, before any is woken.
    void start();
    /// Calls `then`, as a rule at once, when this player's sleeping games are among those guarded.
    void recall(const std::string& player, std::function<void()> then);

    /// Whether the connection or the player sits in a game against a person, unless over days.
    bool is_playing(const Participant& who, const std::string& player) const;
    /// Why they may not have the engine's word on any position now.
    Outcome objection_to_engine(const Participant& who, const std::string& player) const;
    /// Whether a room with these settings begins where a game between people stands.
    bool copies_a_game(const Settings& settings) const;
    const GamesInPlay& games() const { return services_.games_in_play; }

private:
    using Games = std::vector<GamesInPlay::Stones>;

    void load(std::function<Games(ArchiveReader&)> query, std::function<void()> then);

    const RoomServices& services_;
    const RoomsByPlayer& by_player_;
    bool has_read_all_ = false;
};

}  // namespace gomoku
