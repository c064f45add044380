#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "gomoku/client/player_keys.hpp"
#include "gomoku/client/relay_query.hpp"
#include "gomoku/client/saved_session.hpp"

namespace gomoku::client {

struct UnfinishedGame {
    /// Takes the seat back, and never any other.
    Plan plan;
    GamePreview preview;
    /// In a game over days: what is left for the move that is due.
    std::optional<Millis> left;
    /// Its relay has not answered, so the preview is as we last saw it.
    bool out_of_date = false;
    /// The code of the tournament that it counts for, if any.
    std::string tournament;

    bool awaits_us() const { return preview.my_turn && !out_of_date && !plan.needs_own_relay(); }
};

/// The games saved here and those on each relay that knows us, kept fresh. A relay that is down
/// holds up nothing else.
class UnfinishedGames {
public:
    UnfinishedGames(Network& network, PlayerKeys keys, std::filesystem::path saved_games)
        : network_(network), keys_(std::move(keys)), saved_games_(std::move(saved_games)) {}

    /// Those that await us first.
    const std::vector<UnfinishedGame>& games() const { return games_; }
    bool is_loading() const;

    /// Asks when a refresh is due, and takes in what has arrived. Returns whether anything did.
    bool poll(Instant now);
    /// Makes a refresh due.
    void refresh();

    /// Gives the name to every relay that knows us.
    void rename(const std::string& name);
    /// A name that our player was given on another device, once.
    std::optional<std::string> take_new_name() { return std::exchange(new_name_, std::nullopt); }

private:
    struct Relay {
        PlayerKey player;
        std::optional<RelayQuery> query;
        int page = 0;
        std::vector<GameSummary> arriving;
        std::vector<GameSummary> rooms;
        /// The latest round was answered in full.
        bool complete = false;
        bool down = false;
    };

    /// A saved seat that `mine` cannot speak for is checked by a look at its room.
    struct SavedSeat {
        std::filesystem::path folder;
        SavedSession::Contents contents;
        std::optional<RelayQuery> look;
        Instant look_at;
        /// What the latest look found.
        std::optional<GamePreview> alive;
        bool unreachable = false;
    };

    void start_round();
    void read_saved_seats();
    bool poll(Relay& relay);
    bool poll(SavedSeat& seat, Instant now);
    void note_name(PlayerKey& player, const std::string& name);
    const Relay* relay_for(const SavedSeat& seat) const;
    void list_saved(const SavedSeat& seat);
    void rebuild();

    Network& network_;
    PlayerKeys keys_;
    std::filesystem::path saved_games_;
    /// By key and address.
    std::map<std::string, Relay> relays_;
    std::vector<SavedSeat> saved_;
    std::vector<RelayQuery> renames_;
    std::vector<UnfinishedGame> games_;
    std::optional<std::string> new_name_;
    Instant refresh_at_;
};

}  // namespace gomoku::client
