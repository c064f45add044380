#pragma once

// The screens that any other may open.

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "gomoku/records/record.hpp"

#include "app_context.hpp"
#include "tournament_board.hpp"

namespace gomoku::client::window {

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
/// The study board with no stones, under the rule that was last chosen against the computer.
std::unique_ptr<Screen> empty_study_screen(AppContext& context);
/// Fetches a finished game from a relay, and reviews it. With no key, it asks as our player there.
std::unique_ptr<Screen> game_link_screen(AppContext& context, Address address, std::string game,
                                         std::string key = {});
/// Shows the device link, signs out, or has a relay forget us. Given a key, it first adopts that.
std::unique_ptr<Screen> player_screen(AppContext& context, Address address, std::string key = {});
std::unique_ptr<Screen> lobby_screen(AppContext& context, Plan plan);
std::unique_ptr<Screen> game_screen(AppContext& context, Plan plan,
                                    TournamentBoard tournament = {});
/// At this screen alone, under the player's name.
std::unique_ptr<Screen> local_game_screen(AppContext& context, Settings settings);
/// Null unless the link is to a player, a game, a tournament or a card. With `enters`, a tournament
/// is entered without asking.
std::unique_ptr<Screen> screen_for_link(AppContext& context, const Destination& link,
                                        const std::string& name, bool enters = false);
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
