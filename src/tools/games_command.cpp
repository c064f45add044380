#include <algorithm>
#include <ctime>
#include <iostream>
#include <set>

#include <fmt/chrono.h>
#include <unistd.h>

#include "gomoku/present/game_record.hpp"
#include "gomoku/present/names.hpp"
#include "gomoku/protocol/json.hpp"
#include "gomoku/protocol/room_code.hpp"

#include "commands.hpp"
#include "flags.hpp"
#include "record_files.hpp"
#include "relay_data.hpp"
#include "store/game_search.hpp"

namespace gomoku {
namespace {

namespace po = cli::po;

std::string in_utc(std::chrono::sys_seconds moment) {
    return fmt::format("{:%FT%TZ}", fmt::gmtime(std::time_t{moment.time_since_epoch().count()}));
}

/// A day, or a time as `in_utc` gives it.
std::chrono::sys_seconds moment_named(const std::string& typed) {
    std::string text = upper_case(as_typed(typed));
    if (text.find('T') == std::string::npos) text += "T00:00:00Z";
    std::tm fields{};
    if (strptime(text.c_str(), "%Y-%m-%dT%H:%M:%SZ", &fields)) {
        const std::chrono::sys_seconds moment{std::chrono::seconds(timegm(&fields))};
        // This also refuses a day that its month lacks, and whatever follows.
        if (in_utc(moment) == text) return moment;
    }
    throw cli::UsageError(
        "--since takes a day or a time in UTC, such as 2026-03-02 or "
        "2026-03-02T12:30:00Z, not '" +
        typed + "'");
}

GameFilter filter_of(const po::variables_map& values) {
    GameFilter filter;
    if (values.contains("room")) {
        filter.room = canonical_room_code(text_option(values, "room"));
        if (!filter.room) throw cli::UsageError(refusal::bad_code().message);
    }
    if (values.contains("player")) {
        filter.name = printable(text_option(values, "player"));
        if (filter.name->empty()) throw cli::UsageError("--player needs a name");
    }
    if (values.contains("since")) filter.since = moment_named(text_option(values, "since"));
    return filter;
}

/// Throws for an `--id` that no game has.
std::vector<std::int64_t> chosen_games(ReadOnlyFile& file, const GameFilter& filter,
                                       const po::variables_map& values) {
    std::vector<std::int64_t> ids = find_games(file, filter);
    if (!values.contains("id")) return ids;
    const auto& named = values["id"].as<std::vector<std::int64_t>>();
    const std::set<std::int64_t> wanted(named.begin(), named.end());
    const std::vector<std::int64_t> all = find_games(file, {});
    for (const std::int64_t id : wanted) {
        if (!std::ranges::binary_search(all, id))
            throw std::runtime_error(fmt::format("there is no game {}", id));
    }
    std::erase_if(ids, [&](std::int64_t id) { return !wanted.contains(id); });
    return ids;
}

/// For a person, Black first and with the colours. Programs keep the released form.
std::string players_column(const RoomState& room, bool for_person) {
    std::vector<Seat> seats = room.game->order();
    const auto colour_of = [&](Seat seat) { return recorded_colour(*room.game, seat); };
    if (for_person) std::ranges::sort(seats, {}, colour_of);
    std::string players;
    for (const Seat seat : seats) {
        players += (players.empty() ? "" : " – ") + present::player_name(room, seat);
        if (for_person) players += " (" + present::label(colour_of(seat)) + ")";
    }
    return players;
}

std::string describe(const ArchivedGame& game, const RoomState& room) {
    static const bool for_person = isatty(STDOUT_FILENO) != 0;
    const Result& result = room.result.value();
    const std::string outcome =
        result.winner ? present::player_name(room, *result.winner) + " won" : "no winner";
    const std::string moves =
        for_person ? present::moves_text(room.ply()) : fmt::format("{} moves", room.ply());
    return fmt::format("{}\t{}\t{}\t{}\t{}\t{}\t{} ({})", game.id, in_utc(game.finished), room.code,
                       present::summary(room.settings), players_column(room, for_person), moves,
                       outcome, name_of(result.reason));
}

std::string as_json(const ArchivedGame& game, const RoomState& room) {
    return fmt::format(R"({{"id":{},"finished":"{}",)", game.id, in_utc(game.finished)) +
           to_json(Message(snapshot_of(room))).substr(1);
}

/// Returns false if it met damage, which it reports and passes over.
template <class Visit>
bool visit_games(const po::variables_map& values, Visit visit) {
    const GameFilter filter = filter_of(values);
    ReadOnlyFile file(games_file_in(data_folder(values)));
    if (values.contains("output"))
        require_not_relays_file(values["output"].as<std::string>(), file.path());
    bool sound = true;
    const auto report = [&](const std::string& damage) {
        std::cerr << "gomoku: " << printable(damage) << '\n';
        sound = false;
    };
    const auto report_game = [&](std::int64_t id, const std::string& cause) {
        report(fmt::format("game {} is damaged: {}", id, cause));
    };
    try {
        file.check_wal();
    } catch (const DamageError& damage) {
        report(damage.what());
    }
    const auto replay = [&](const ArchivedGame& game) {
        std::optional<RoomState> room;
        try {
            room = finished_room_of(game);
        } catch (const std::runtime_error& error) {
            return report_game(game.id, error.what());
        }
        visit(game, *room);
    };
    read_games(file, chosen_games(file, filter, values), replay, report_game);
    return sound;
}

}  // namespace

int games_command(const cli::Arguments& arguments) {
    po::options_description options("Options", 100);
    add_data_option(options);
    auto add = options.add_options();
    add("id", po::value<std::vector<std::int64_t>>()->value_name("N")->multitoken(),
        "only these games");
    add("room", po::value<std::string>()->value_name("CODE"), "only this room's games");
    add("player", po::value<std::string>()->value_name("NAME"),
        "only the games played under this name");
    add("since", po::value<std::string>()->value_name("DAY"),
        "only those finished since 2026-03-02, or 2026-03-02T12:30:00Z (UTC)");
    add("json", "print each game whole, as the room's 'state' message with 'id' and 'finished'");
    add_output_options(options);
    const cli::Help help{
        "Usage: gomoku games [options]\nLists or exports a relay's finished games, oldest first, "
        "also while it runs.",
        "Examples:\n  gomoku games --data /var/lib/gomoku | tail\n"
        "  gomoku games --data /var/lib/gomoku -o all.sgf\n"
        "  gomoku games --player Ann --since 2026-03-02\n"
        "  gomoku games --id 12 --to sgf | gomoku analyse -"};
    po::variables_map values;
    if (!cli::parse(arguments, options, help, values)) return 0;
    const auto format = output_format(values);
    if (format && values.contains("json"))
        throw cli::UsageError("--json goes with neither --to nor --output");

    std::vector<records::Record> exported;
    const bool sound = visit_games(values, [&](const ArchivedGame& game, const RoomState& room) {
        if (format) {
            exported.push_back(record_of(room, game.finished));
            exported.back().event = room.code + " " + in_utc(game.finished);
        } else {
            std::cout << (values.contains("json") ? as_json(game, room) : describe(game, room))
                      << '\n';
        }
    });
    if (format && exported.empty()) throw std::runtime_error("there is no game to export");
    if (format) write_output(exported, *format, values);
    return sound ? 0 : 1;
}

}  // namespace gomoku
