#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "gomoku/client/address.hpp"
#include "gomoku/engine/external_engine.hpp"
#include "gomoku/protocol/invitation.hpp"
#include "gomoku/protocol/settings.hpp"

namespace gomoku::client {

enum class Intent : std::uint8_t {
    /// On a relay elsewhere: the next player, or the named room, opened if need be.
    play,
    /// On a relay elsewhere.
    create,
    join,
    watch,
    /// On a relay of our own: every seat but the computers' at this screen, on loopback only.
    share_screen,
    /// On a relay of our own, which others on the network may reach.
    host,
};

constexpr auto spellings(Intent) {
    return spelled("play", "create", "join", "watch", "share_screen", "host");
}

/// A program that plays one of our seats: the opponent's if we are offline, and otherwise ours.
struct EngineSpec {
    /// The path of a Gomocup engine, or empty for our own at `level`.
    std::string engine;
    int level = max_level;
    /// The most for one move, whatever the room's clock allows.
    std::optional<Millis> move_time;
    /// Hears what a Gomocup engine is told, and what it says.
    gomoku::engine::DialogueListener on_dialogue;
};

/// How to get into a room.
struct Plan {
    Intent intent = Intent::play;
    /// For a host: the address to listen on, empty for every one, and the port to try first.
    Address address;
    std::string name;
    /// May be empty, except to join or watch.
    std::string room;
    /// For a room that this plan opens.
    Settings settings;
    std::optional<EngineSpec> machine;
    /// The folder of an unfinished game to go back to. The rest of the plan then comes from there.
    std::filesystem::path continues;
    /// Takes back our player's seat in `room`, and never any other. It needs `keeps_keys_in`.
    bool resume_only = false;
    /// The player to sit or watch as, in place of the one in `keeps_keys_in`. It is for a seat that
    /// the key alone leads back to, which is therefore neither saved nor left.
    std::string key;
    /// By seat: whom the room waits for, since its state names nobody who has yet to come.
    std::vector<std::string> reserved_for;

    bool needs_own_relay() const {
        return intent == Intent::share_screen || intent == Intent::host;
    }
};

/// How a front end wants its sessions handled.
struct SessionOptions {
    /// Where unfinished games are kept. If it is empty, they are not.
    std::filesystem::path keeps_games_in;
    /// How long to keep trying after a lost connection.
    Millis reconnects_for{300'000};
    Millis computer_pause{0};
    /// The `page` of a relay that we host.
    std::string page{page_is_here};
    /// Where the games that we have played are kept as records. If it is empty, they are not.
    std::filesystem::path keeps_records_in;
    /// Where `PlayerKeys` are kept. With it, a seat on a relay elsewhere is our player's, a game
    /// over days is never left unasked, and a game that ended in our absence is fetched.
    std::filesystem::path keeps_keys_in;
};

// Released names.
using Habits = SessionOptions;
using Machine = EngineSpec;

}  // namespace gomoku::client
