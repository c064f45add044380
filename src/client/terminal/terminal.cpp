#include "gomoku/client/terminal.hpp"

#include "text_games.hpp"
#include "text_lobby.hpp"
#include "text_player.hpp"
#include "text_room.hpp"

namespace gomoku::client {

int run_terminal(const Launch& launch) {
    Network network;
    terminal::Console console;
    if (launch.player_command) return terminal::run_player_command(network, console, launch);
    if (!launch.game.empty())
        return terminal::print_game(network, console, launch.plan.address, launch.game);
    const std::optional<Plan> plan =
        launch.lobby ? terminal::browse_lobby(network, console, launch.plan) : launch.plan;
    return plan ? terminal::run_room(network, console, *plan, launch.page) : 0;
}

}  // namespace gomoku::client
