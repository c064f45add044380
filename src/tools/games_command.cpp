#include <iostream>
#include <set>

#include <fmt/chrono.h>

#include "gomoku/present/game_record.hpp"
#include "gomoku/present/names.hpp"
#include "gomoku/protocol/json.hpp"
#include "gomoku/protocol/room_code.hpp"
#include "gomoku/room/stored_room.hpp"
#include "gomoku/store/database.hpp"

#include "commands.hpp"
#include "record_files.hpp"

namespace gomoku {
namespace {

namespace po = cli::po;

std::string in_utc(std::chrono::sys_seconds moment) {
    return fmt::format("{:%FT%TZ}", fmt::gmtime(std::chrono::system_clock::to_time_t(moment)));
}

RoomState room_of(const ArchivedGame& game) {
    try {
        RoomState room = load_stored_room(game.json);
        if (!room.result) throw JsonError("not a finished game");
        room.game_id = game.link;
        return room;
    } catch (const std::runtime_error& error) {
        throw StorageError(fmt::format("game {} is damaged: {}", game.id, error.what()));
    }
}

std::string describe(const ArchivedGame& game, const RoomState& room) {
    std::string players;
    for (const Seat seat : room.game->order()) {
        players += (players.empty() ? "" : " – ") + present::player_name(room, seat);
    }
    const Result& result = room.result.value();
    const std::string outcome =
        result.winner ? present::player_name(room, *result.winner) + " won" : "no winner";
    return fmt::format("{}\t{}\t{}\t{}\t{}\t{} moves\t{} ({})", game.id, in_utc(game.finished),
                       room.code, present::summary(room.settings), players, room.ply(), outcome,
                       name_of(result.reason));
}

std::string as_json(const ArchivedGame& game, const RoomState& room) {
    return fmt::format(R"({{"id":{},"finished":"{}",)", game.id, in_utc(game.finished)) +
           to_json(Message(snapshot_of(room))).substr(1);
}

/// Returns false if some game was damaged.
template <class Visit>
bool visit_games(const po::variables_map& values, Visit visit) {
    const auto text = [&](const char* option) { return values[option].as<std::string>(); };
    const auto code = values.contains("room") ? canonical_room_code(text("room")) : std::nullopt;
    if (values.contains("room") && !code) throw cli::UsageError(refusal::bad_code().message);
    const auto ids = values.contains("id") ? values["id"].as<std::vector<std::int64_t>>()
                                           : std::vector<std::int64_t>();
    bool sound = true;
    std::set<std::int64_t> unseen(ids.begin(), ids.end());
    read_archive(values.contains("data") ? text("data") : default_relay_folder().string(),
                 [&](const ArchivedGame& game) {
                     if (unseen.erase(game.id) == 0 && !ids.empty()) return;
                     try {
                         const RoomState room = room_of(game);
                         if (!code || room.code == code) visit(game, room);
                     } catch (const StorageError& error) {
                         std::cerr << "gomoku: " << error.what() << '\n';
                         sound = false;
                     }
                 });
    if (!unseen.empty())
        throw std::runtime_error(fmt::format("there is no game {}", *unseen.begin()));
    return sound;
}

}  // namespace

int games_command(const cli::Arguments& arguments) {
    po::options_description options("Options", 100);
    auto add = options.add_options();
    add("data", po::value<std::string>()->value_name("DIR"),
        "the relay's folder (~/.local/share/gomoku/relay)");
    add("id", po::value<std::vector<std::int64_t>>()->value_name("N")->multitoken(),
        "only these games");
    add("room", po::value<std::string>()->value_name("CODE"), "only this room's games");
    add("json", "print each game whole, as the room's 'state' message with 'id' and 'finished'");
    add_output_options(options);
    const cli::Help help{
        "Usage: gomoku games [options]\nLists or exports a relay's finished games, oldest first, "
        "also while "
        "it runs.",
        "Examples:\n  gomoku games --data /var/lib/gomoku | tail\n"
        "  gomoku games --data /var/lib/gomoku -o all.sgf\n"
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
