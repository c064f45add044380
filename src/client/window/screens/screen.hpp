#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "gomoku/client/connection.hpp"
#include "gomoku/client/hosted_relay.hpp"
#include "gomoku/client/launch.hpp"
#include "gomoku/client/paths.hpp"
#include "gomoku/client/unfinished_games.hpp"
#include "gomoku/records/record.hpp"

#include "client/storage/puzzle_store.hpp"
#include "client/window/board/board_view.hpp"
#include "client/window/platform/browser.hpp"
#include "client/window/platform/sounds.hpp"
#include "client/window/ui/widgets.hpp"
#include "game/tournament_board.hpp"

namespace gomoku::client::window {

/// What a covered screen has to ask, over the one on top.
struct Banner {
    std::string text;
    std::vector<Button> buttons;
};

class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    /// Polls the network and background work. Returns whether a redraw is needed.
    virtual bool update(Instant /*now*/) { return false; }
    virtual void draw(Ui& ui) = 0;
    /// Gets the keys that no control used.
    virtual void key(const Key& /*key*/) {}
    /// The prefix of the window's title.
    virtual std::string title() const { return {}; }
    /// Polled on every screen in the stack. Returning true moves this one to the top, and closes
    /// those above it, down to one with unsaved work.
    virtual bool wants_foreground() { return false; }
    virtual bool has_unsaved_work() const { return false; }
    /// Asked by a screen that holds this one, which must then draw nothing over it.
    virtual bool has_dialog() const { return false; }
    virtual std::optional<Banner> banner() { return std::nullopt; }
    /// Whether that room is this screen's own.
    virtual bool shows_room(const Plan& /*plan*/) const { return false; }
    /// Returns false to keep the window open, after asking about unsaved work or a game in play.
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
    /// A message for the current screen to show and clear.
    std::string notice{};
    /// Replaces the current screen once the current input has been handled.
    std::unique_ptr<Screen> next_screen{};
    /// Pushed on top of the current screen, at the same point.
    std::unique_ptr<Screen> pushed_screen{};
    /// Pops the current screen, at the same point. An empty stack shows the home screen.
    bool going_back = false;
    /// Where records were last opened or saved.
    std::filesystem::path folder = home_folder();
    /// The board size for a move string, which does not state one.
    int default_board_size = 15;
    /// Closes the window, at the same point as a change of screen.
    bool quitting = false;
    PlayerKeys keys{player_keys_folder()};
    UnfinishedGames unfinished{network, keys, unfinished_games_folder()};
    /// It runs whichever screen is shown.
    std::unique_ptr<HostedRelay> hosted{};
    Browser browser{};
    PuzzleStore puzzle_store{puzzles_folder()};

    /// Where others reach that relay, which for one that we host is not where we do.
    Address public_address(const Address& address) const;
    /// Opens that query of the relay's page in the browser, as that player.
    void open_page(const PlayerKey& player, const std::string& query);

    void play(SoundEffect effect) {
        if (preferences.sound) sounds.play(effect);
    }

    /// These remember the choice.
    void next_background();
    bool show_background(const std::filesystem::path& file);
    /// Whether the picture in view is one that was added from elsewhere, which may be removed.
    bool has_added_background() const;
    void remove_background();

private:
    void remember_background();
};

std::unique_ptr<Screen> home_screen(AppContext& context);
std::unique_ptr<Screen> help_screen(AppContext& context);
/// The same, open at the study board's page, or at that of puzzles.
std::unique_ptr<Screen> study_help_screen(AppContext& context);
std::unique_ptr<Screen> puzzle_help_screen(AppContext& context);
std::unique_ptr<Screen> background_screen(AppContext& context);
/// Lets the player edit the plan's settings, and then starts the game. `refusal` says why the
/// relay would not open the room that the plan names.
std::unique_ptr<Screen> new_game_screen(AppContext& context, Plan plan, std::string refusal = {});
/// Lists the player's saved games, and opens files or pasted moves.
std::unique_ptr<Screen> library_screen(AppContext& context);
/// Reads a file, and shows its game, or a list of its games.
std::unique_ptr<Screen> record_screen(AppContext& context, const std::filesystem::path& file,
                                      const std::string& encoding = {});
/// The same for a record's text.
std::unique_ptr<Screen> pasted_record_screen(AppContext& context, std::string text);
/// `own` is the colour that the player had, if the game is known to be theirs.
std::unique_ptr<Screen> review_screen(AppContext& context, records::Record record,
                                      bool review_at_once = false, std::string link = {},
                                      std::optional<Colour> own = {});
/// Fetches a finished game from a relay, and reviews it. With no key, it asks as our player there.
std::unique_ptr<Screen> game_link_screen(AppContext& context, Address address, std::string game,
                                         std::string key = {});
/// Shows the device link, signs out, or has a relay forget us. Given a key, it first adopts that.
std::unique_ptr<Screen> player_screen(AppContext& context, Address address, std::string key = {});
std::unique_ptr<Screen> lobby_screen(AppContext& context, Plan plan);
std::unique_ptr<Screen> game_screen(AppContext& context, Plan plan,
                                    TournamentBoard tournament = {});
/// Finds out whether the plan's `room` is a room, a tournament or a card, and goes there.
std::unique_ptr<Screen> code_screen(AppContext& context, Plan plan, bool is_card = false);
/// It fills in our name, and where the keys are.
std::unique_ptr<Screen> tournament_screen(AppContext& context, TournamentPlan plan);
/// Lists our tournaments and clubs on a relay elsewhere, and offers to set a new one up.
std::unique_ptr<Screen> tournament_list_screen(AppContext& context, Address address,
                                               std::string greeting = {});
/// The same for the relay that we host, which it starts if need be.
std::unique_ptr<Screen> hosting_screen(AppContext& context);

}  // namespace gomoku::client::window
