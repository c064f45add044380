#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "gomoku/client/connection.hpp"
#include "gomoku/client/hosted_relay.hpp"
#include "gomoku/client/paths.hpp"
#include "gomoku/client/preferences.hpp"
#include "gomoku/client/unfinished_games.hpp"

#include "client/storage/puzzle_store.hpp"
#include "client/window/board/board_view.hpp"
#include "client/window/platform/browser.hpp"
#include "client/window/platform/sounds.hpp"
#include "screen.hpp"

namespace gomoku::client::window {

/// What all screens share.
struct AppContext {
    Network& network;
    Preferences preferences;
    Address hosting;
    std::string page;
    BoardAssets assets;
    Sounds sounds;
    /// A message for the current screen to show and clear.
    std::string notice{};
    /// Where records were last opened or saved.
    std::filesystem::path folder = remembered_folder();
    /// The board size for a move string, which does not state one.
    int default_board_size = 15;
    PlayerKeys keys{player_keys_folder()};
    UnfinishedGames unfinished{network, keys, unfinished_games_folder()};
    /// It runs whichever screen is shown.
    std::unique_ptr<HostedRelay> hosted{};
    Browser browser{};
    PuzzleStore puzzle_store{puzzles_folder()};

    // The screens come last, because they refer to the members above.
    /// Replaces the current screen once the current input has been handled.
    std::unique_ptr<Screen> next_screen{};
    /// Pushed on top of the current screen, at the same point.
    std::unique_ptr<Screen> pushed_screen{};
    /// Pops the current screen, at the same point. An empty stack shows the home screen.
    bool going_back = false;
    /// Closes the window, at the same point.
    bool quitting = false;

    /// Moves the notice there, and returns whether there was one.
    bool take_notice(std::string& into);

    /// Where others reach that relay, which for one that we host is not where we do.
    Address public_address(const Address& address) const;
    /// Opens that query of the relay's page in the browser, as that player.
    void open_page(const PlayerKey& player, const std::string& query);

    void play(SoundEffect effect) {
        if (preferences.sound) sounds.play(effect);
    }

    /// Puts `folder` into the preferences.
    void remember_folder();

    /// These remember the choice.
    void next_background();
    bool show_background(const std::filesystem::path& file);
    /// Whether the picture in view is one that was added from elsewhere, which may be removed.
    bool has_added_background() const;
    void remove_background();

private:
    /// The home folder, if that one has gone.
    std::filesystem::path remembered_folder() const;
    void remember_background();
};

}  // namespace gomoku::client::window
