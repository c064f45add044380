#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "gomoku/client/plan.hpp"
#include "gomoku/client/preferences.hpp"

namespace gomoku::client {

/// Something to do as a player, in place of entering a room.
enum class PlayerCommand : std::uint8_t { my_games, device_link, adopt, rename, sign_out, forget };

/// What the command line asks of a front end.
struct Launch {
    /// Those remembered, with the flags laid over them.
    Preferences preferences;
    Plan plan;
    /// The flags said where to play, so the window skips its home screen.
    bool straight_in = false;
    /// Begin in the lobby of the plan's relay.
    bool lobby = false;
    /// Where "host for my network" listens.
    Address hosting;
    std::vector<std::filesystem::path> backgrounds;
    std::optional<float> scale;
    /// The `page` of a relay that we host.
    std::string page{page_is_here};
    /// A record for the window to open, and its encoding if its bytes leave a doubt.
    std::filesystem::path record;
    std::string encoding;
    /// For the relay at the plan's address, or with no host there, for those that know us.
    std::optional<PlayerCommand> player_command;
    /// The key to adopt.
    std::string key;
    /// A finished game to show, from the relay at the plan's address.
    std::string game;
    /// A tournament to follow there, and a card to use first. Either may be empty.
    std::string tournament;
    std::string card;
    /// The flags said who we are, so we enter it without being asked.
    bool enters = false;
};

}  // namespace gomoku::client
