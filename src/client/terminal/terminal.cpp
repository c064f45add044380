#include "gomoku/client/terminal.hpp"

#include "text_games.hpp"
#include "text_lobby.hpp"
#include "text_player.hpp"
#include "text_room.hpp"
#include "text_tournament.hpp"

namespace gomoku::client {

int run_terminal(const Launch& launch) {
    Network network;
    terminal::Console console;
    if (launch.player_command) return terminal::run_player_command(network, console, launch);
    if (!launch.game.empty())
        return terminal::print_game(network, console, launch.plan.address, launch.game);
    const std::optional<Launch> chosen =
        launch.lobby ? terminal::browse_lobby(network, console, launch) : launch;
    if (!chosen) return 0;
    if (!chosen->tournament.empty() || !chosen->card.empty())
        return terminal::run_tournament(network, console, *chosen);
    return terminal::run_room(network, console, chosen->plan, launch.page);
}

}  // namespace gomoku::client
