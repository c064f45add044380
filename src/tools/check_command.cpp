#include <algorithm>
#include <iostream>
#include <span>

#include "gomoku/relay/saved_room.hpp"

#include "commands.hpp"
#include "relay_data.hpp"
#include "store/damage.hpp"
#include "store/games_file.hpp"
#include "store/read_only_file.hpp"
#include "tournament/stored_club.hpp"

namespace gomoku {
namespace {

constexpr std::size_t most_faults_shown = 20;

ContentChecks all_checks() {
    ContentChecks checks = log_checks();
    checks.sleeping_room = [](std::string_view room, std::string_view json) {
        if (load_checkpoint(json).state.code != room) throw std::runtime_error("the wrong room");
    };
    checks.game = finished_room_of;
    checks.club = [](const std::vector<std::string>& rows) {
        Club club;
        load_club(club, rows);
    };
    return checks;
}

void print_advice(const std::filesystem::path& folder, const std::vector<Damage>& faults) {
    const auto only = [&](Damage::Part part) {
        return std::ranges::all_of(faults, [&](const Damage& fault) { return fault.part == part; });
    };
    std::cout
        << "\nTo have everything back as of your last backup, stop the relay, move games.db,\n"
           "games.db-wal and games.db-shm away, and put the backup there as games.db.\n";
    if (only(Damage::Part::row)) {
        std::cout
            << "The rest is sound: a relay runs, and shows nobody what is damaged. But no new\n"
               "backup can be made until that is gone. To give it up, stop the relay, and run\n"
               "these in sqlite3:\n";
        for (const Damage& fault : faults) std::cout << "  " << fault.removal << ";\n";
    } else if (only(Damage::Part::wal)) {
        std::cout
            << "Without a backup, keep a copy of the folder, cut games.db-wal at that byte with\n"
               "'truncate -s', and check again. All that was played after it is then lost.\n";
    } else {
        std::cout << "Without a backup, save any finished games that can still be read, and then "
                     "move the\n"
                     "three files away to start afresh:\n"
                  << "  gomoku games --data " << shell_word(printable(folder.string()))
                  << " -o saved.sgf\n";
    }
}

void print_faults(const std::filesystem::path& file, const std::vector<Damage>& faults) {
    const auto shown = std::span(faults).first(std::min(faults.size(), most_faults_shown));
    std::cout << printable(file.string()) << " is damaged:\n";
    for (const Damage& fault : shown) std::cout << "  " << printable(fault.finding) << '\n';
    if (faults.size() > shown.size())
        std::cout << "  and " << faults.size() - shown.size() << " more\n";
    print_advice(file.parent_path(), faults);
}

}  // namespace

int check_command(const cli::Arguments& arguments) {
    cli::po::options_description options("Options", 100);
    add_data_option(options);
    const cli::Help help{
        "Usage: gomoku check [--data DIR]\n"
        "Examines all of a relay's data, also while it runs, and changes nothing. If any is "
        "damaged,\n"
        "it says which and what to do, and exits with status 1.",
        "Examples:\n  gomoku check --data /var/lib/gomoku"};
    cli::po::variables_map values;
    if (!cli::parse(arguments, options, help, values)) return 0;

    const std::filesystem::path file = games_file_in(data_folder(values));
    const Examination examined = examine(file, all_checks());
    if (!examined.faults.empty()) {
        print_faults(file, examined.faults);
        return 1;
    }
    std::cout << printable(file.string()) << " is sound: " << contents_of(examined) << ".\n";
    if (examined.format != 0 && examined.format < games_file::format_with_checksums) {
        std::cout
            << "It is in an older format, with no checksums, so a change that still makes a legal\n"
               "game would not show. A relay adds them when it starts.\n";
    }
    return 0;
}

}  // namespace gomoku
