#pragma once

#include <memory>
#include <string>

#include "gomoku/client/connection.hpp"
#include "gomoku/client/launch.hpp"
#include "gomoku/client/paths.hpp"
#include "gomoku/records/record.hpp"

#include "client/window/board/board_view.hpp"
#include "client/window/platform/sounds.hpp"
#include "client/window/ui/ui.hpp"

namespace gomoku::client::window {

class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    /// Takes in news from the network. Returns whether the picture changes.
    virtual bool update(Instant /*now*/) { return false; }
    virtual void draw(Ui& ui) = 0;
    /// Gets the keys that no control used.
    virtual void key(const Key& /*key*/) {}
    /// What the window's title says before the game's name.
    virtual std::string title() const { return {}; }
    /// Asked of a covered screen, which then comes to the top.
    virtual bool wants_foreground() { return false; }
    /// Returns false to keep the window open, having said what closing it would lose.
    virtual bool may_close() { return true; }
};

/// What all screens share.
struct AppContext {
    Network& network;
    Preferences preferences;
    Address hosting;
    std::string page;
    BoardAssets assets;
    Sounds sounds;
    /// A remark for the current screen to show and clear.
    std::string notice{};
    /// Takes the current screen's place once the input at hand has been dealt with.
    std::unique_ptr<Screen> next_screen{};
    /// Likewise, but the current screen lives on beneath it.
    std::unique_ptr<Screen> pushed_screen{};
    /// Likewise: to the screen beneath, or else home.
    bool going_back = false;
    /// Where records were last opened or saved.
    std::filesystem::path folder = home_folder();
    /// The board for a move string, which names none.
    int default_board_size = 15;

    void play(SoundEffect effect) {
        if (preferences.sound) sounds.play(effect);
    }

    void next_background() {
        assets.backgrounds.next();
        preferences.background = assets.backgrounds.name();
    }
};

std::unique_ptr<Screen> home_screen(AppContext& context);
/// Lets the player fill in the plan's settings, and then carries it out.
std::unique_ptr<Screen> new_game_screen(AppContext& context, Plan plan);
/// The games played here, and the ways to open others.
std::unique_ptr<Screen> library_screen(AppContext& context);
/// Reads a file, and shows its game, or a list of its games.
std::unique_ptr<Screen> record_screen(AppContext& context, const std::filesystem::path& file,
                                      const std::string& encoding = {});
/// The same for a record's text.
std::unique_ptr<Screen> pasted_record_screen(AppContext& context, std::string text);
std::unique_ptr<Screen> review_screen(AppContext& context, records::Record record,
                                      bool review_at_once = false);
std::unique_ptr<Screen> lobby_screen(AppContext& context, Plan plan);
std::unique_ptr<Screen> game_screen(AppContext& context, Plan plan);

}  // namespace gomoku::client::window
