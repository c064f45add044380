#include <iostream>

#include "gomoku/cli/command_line.hpp"

#include "commands.hpp"

namespace gomoku {
namespace {

int dispatch(const cli::Arguments& arguments) {
    if (!arguments.empty() && !arguments.front().starts_with('-')) {
        const cli::Arguments rest(arguments.begin() + 1, arguments.end());
        if (arguments.front() == "analyse" || arguments.front() == "analyze")
            return analyse_command(rest);
        if (arguments.front() == "backup") return backup_command(rest);
        if (arguments.front() == "bot") return bot_command(rest);
        if (arguments.front() == "check") return check_command(rest);
        if (arguments.front() == "clubs") return clubs_command(rest);
        if (arguments.front() == "convert") return convert_command(rest);
        if (arguments.front() == "games") return games_command(rest);
        if (arguments.front() == "judge") return judge_command(rest);
        if (arguments.front() == "solve") return solve_command(rest);
        throw cli::UsageError("unknown command '" + arguments.front() + "'");
    }
    cli::po::options_description options("Options");
    cli::po::variables_map values;
    const cli::Help help{
        "Usage: gomoku COMMAND [options]\n\nCommands:\n"
        "  analyse  review a game, and show where it was lost\n"
        "  backup   copy a relay's data into one file, also while it runs\n"
        "  bot      seat our engine, or any Gomocup engine, on a relay\n"
        "  check    examine a relay's data for damage\n"
        "  clubs    list a relay's clubs, and let an organiser back in\n"
        "  convert  read a game record, and write it in another format\n"
        "  games    list or export a relay's finished games\n"
        "  judge    say who has won a position, and which points are forbidden\n"
        "  solve    prove a forced win, or find every defence against one",
        "Examples:\n  gomoku judge --help"};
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
