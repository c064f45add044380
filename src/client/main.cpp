#include <iostream>

#include <spdlog/spdlog.h>

#include "gomoku/client/paths.hpp"
#include "gomoku/client/terminal.hpp"
#include "gomoku/client/window.hpp"

#include "options.hpp"

namespace gomoku::client {
namespace {

int play(const cli::Arguments& arguments) {
    // The relay that runs in this process has nothing to tell a player.
    spdlog::set_level(spdlog::level::off);
    const LoadedPreferences loaded = load_preferences(preferences_file());
    const auto options = read_options(arguments, loaded.preferences);
    if (loaded.damage) {
        std::cerr << tr("Could not read {0}, which is kept as {0}.damaged: {1}",
                        preferences_file().string(), *loaded.damage)
                  << '\n';
    }
    if (!options) return 0;
    if (options->terminal) return run_terminal(options->launch);

    const auto obstacle = obstacle_to_window();
    if (!obstacle) return run_window(options->launch);
    if (!options->launch.record.empty()) {
        throw std::runtime_error(*obstacle + " " +
                                 tr("To review a game in text, use: gomoku analyse FILE"));
    }
    if (options->launch.player_command) return run_terminal(options->launch);
    if (!options->terminal_if_no_display) {
        throw std::runtime_error(*obstacle + " " + tr("Add --terminal to play in text."));
    }
    std::cerr << *obstacle << ' ' << tr("Playing in the terminal instead.") << '\n';
    return run_terminal(options->launch);
}

}  // namespace
}  // namespace gomoku::client

int main(int argc, char** argv) {
    return gomoku::cli::run_program("gomoku-client", argc, argv, gomoku::client::play);
}
