#include <array>
#include <iostream>
#include <string>
#include <string_view>

#include <fmt/format.h>

#include "gomoku/cli/command_line.hpp"

#include "commands.hpp"

namespace gomoku {
namespace {

struct Subcommand {
    std::string_view name;
    int (*run)(const cli::Arguments&);
    std::string_view purpose;
};

constexpr std::array subcommands{
    Subcommand{"analyse", analyse_command, "review a game, and show where it was lost"},
    Subcommand{"backup", backup_command, "copy a relay's data into one file, also while it runs"},
    Subcommand{"bot", bot_command, "seat our engine, or any Gomocup engine, on a relay"},
    Subcommand{"check", check_command, "examine a relay's data for damage"},
    Subcommand{"clubs", clubs_command, "list a relay's clubs, and let an organiser back in"},
    Subcommand{"convert", convert_command, "read a game record, and write it in another format"},
    Subcommand{"games", games_command, "list or export a relay's finished games"},
    Subcommand{"judge", judge_command,
               "say who has won a position, and which points are forbidden"},
    Subcommand{"solve", solve_command, "prove a forced win, or find every defence against one"}};

int dispatch(const cli::Arguments& arguments) {
    if (!arguments.empty() && !arguments.front().starts_with('-')) {
        const std::string name = arguments.front() == "analyze" ? "analyse" : arguments.front();
        const cli::Arguments rest(arguments.begin() + 1, arguments.end());
        for (const Subcommand& each : subcommands) {
            if (each.name == name) return each.run(rest);
        }
        throw cli::UsageError("unknown command '" + name + "'");
    }
    cli::Help help{"Usage: gomoku COMMAND [options]\n\nCommands:",
                   "Examples:\n  gomoku judge --help"};
    for (const Subcommand& each : subcommands)
        help.usage += fmt::format("\n  {:<9}{}", each.name, each.purpose);
    cli::po::options_description options("Options");
    cli::po::variables_map values;
    if (cli::parse(arguments, options, help, values)) throw cli::UsageError("name a command");
    return 0;
}

/// A list that a full disk has cut short must not pass for the whole.
int dispatch_and_flush(const cli::Arguments& arguments) {
    const int status = dispatch(arguments);
    if (!std::cout.flush()) throw std::runtime_error("cannot write to standard output");
    return status;
}

}  // namespace
}  // namespace gomoku

int main(int argc, char** argv) {
    std::ios::sync_with_stdio(false);
    return gomoku::cli::run_program("gomoku", argc, argv, gomoku::dispatch_and_flush);
}
