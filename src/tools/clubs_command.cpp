#include <functional>
#include <iostream>

#include <fmt/chrono.h>

#include "gomoku/protocol/invitation.hpp"
#include "gomoku/protocol/limits.hpp"
#include "gomoku/protocol/room_code.hpp"

#include "commands.hpp"
#include "relay_data.hpp"
#include "store/games_file.hpp"
#include "store/read_only_file.hpp"
#include "tournament/stored_club.hpp"

namespace gomoku {
namespace {

/// Returns the lines that `describe` gives for each club. A damaged one is passed to it as null.
std::string describe_clubs(
    const std::filesystem::path& folder,
    const std::function<std::string(const std::string&, const Club*)>& describe) {
    std::string text;
    ReadOnlyFile(games_file_in(folder)).read([&](sqlite::Connection& connection) {
        text.clear();
        if (games_file::checked_format(connection) < games_file::format_with_clubs) return;
        read_club_table(connection, [&](const StoredClub& stored) {
            Club club;
            try {
                load_club(club, stored.checked_rows());
            } catch (const std::runtime_error&) {
                text += describe(stored.code, nullptr);
                return;
            }
            text += describe(stored.code, &club);
        });
    });
    return text;
}

std::string list_entry(const std::string& code, const Club* club) {
    if (!club) return fmt::format("{:<12}  damaged: run gomoku check\n", printable(code));
    return fmt::format("{:<12}  {:<10}  {:%F}  {:>7}  {}\n", code,
                       club->head().standalone ? "tournament" : "club",
                       fmt::gmtime(static_cast<std::time_t>(club->head().created / 1000)),
                       club->members().size(), club->title());
}

std::string invitation_text(const Club& club) {
    const std::string& card = club.head().invitation;
    return fmt::format(
        "To organise \"{}\", open the relay's page with this after its address:\n  {}\n"
        "or choose Tournaments and clubs there, and type this code:\n  {}-{}\n"
        "It works once. The new organiser can then remove any who has lost their key.\n",
        club.title(), card_link("/", card), card.substr(0, short_card_length / 2),
        card.substr(short_card_length / 2, short_card_length / 2));
}

}  // namespace

int clubs_command(const cli::Arguments& arguments) {
    cli::po::options_description options("Options", 100);
    add_data_option(options);
    options.add_options()("organiser", cli::po::value<std::string>()->value_name("CODE"),
                          "print an invitation to organise that club or tournament");
    const cli::Help help{
        "Usage: gomoku clubs [--data DIR] [--organiser CODE]\n"
        "Lists a relay's clubs, and the tournaments that stand alone, also while it runs.",
        "Examples:\n  gomoku clubs --data /var/lib/gomoku\n"
        "  gomoku clubs --data /var/lib/gomoku --organiser K7XWDA3M"};
    cli::po::variables_map values;
    if (!cli::parse(arguments, options, help, values)) return 0;

    if (!values.contains("organiser")) {
        const std::string list = describe_clubs(data_folder(values), list_entry);
        std::cout << (list.empty()
                          ? "There are no clubs or tournaments.\n"
                          : "Code          Kind        Opened      Members  Title\n" + list);
        return 0;
    }
    const std::string typed = values["organiser"].as<std::string>();
    const std::string wanted = canonical_club_code(typed).value_or("");
    const std::string invitation =
        describe_clubs(data_folder(values), [&](const std::string& code, const Club* club) {
            return club && (code == wanted || club->tournament(wanted)) ? invitation_text(*club)
                                                                        : "";
        });
    if (invitation.empty())
        throw std::runtime_error("no club or tournament has the code '" + printable(typed) + "'");
    std::cout << invitation;
    return 0;
}

}  // namespace gomoku
