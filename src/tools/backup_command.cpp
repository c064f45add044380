#include <csignal>
#include <iostream>

#include "commands.hpp"
#include "flags.hpp"
#include "relay_data.hpp"
#include "store/backup.hpp"

namespace gomoku {

int backup_command(const cli::Arguments& arguments) {
    cli::po::options_description options("Options", 100);
    add_data_option(options);
    options.add_options()("output,o", cli::po::value<std::string>()->value_name("FILE"),
                          "the backup; an older one is replaced once this one is whole");
    const cli::Help help{
        "Usage: gomoku backup [--data DIR] -o FILE\n"
        "Copies a relay's data into one file, also while it runs, and verifies the copy.\n"
        "To restore it, start a relay on a folder that holds only that file, as games.db.",
        "Examples:\n  gomoku backup --data /var/lib/gomoku -o /var/backups/games.db"};
    cli::po::variables_map values;
    if (!cli::parse(arguments, options, help, values)) return 0;
    const std::string output = text_option(values, "output");
    if (output.empty() || output == "-") throw cli::UsageError("name the backup's file with -o");

    // A file at its limit must give an error, so that the unfinished copy is removed.
    std::signal(SIGXFSZ, SIG_IGN);
    const Examination copy = back_up(data_folder(values), output, log_checks());
    std::cout << printable(output) << " holds " << contents_of(copy) << ".\n";
    return 0;
}

}  // namespace gomoku
