#include <iostream>

#include <fmt/chrono.h>

#include "gomoku/client/wording.hpp"
#include "gomoku/protocol/json.hpp"
#include "gomoku/store/database.hpp"

#include "commands.hpp"

namespace gomoku {
namespace {

namespace po = cli::po;

std::string in_utc(std::chrono::sys_seconds moment) {
    return fmt::format("{:%FT%TZ}", fmt::gmtime(std::chrono::system_clock::to_time_t(moment)));
}

RoomState room_of(const ArchivedGame& game) {
    try {
        const auto message = parse_message(game.json);
        const auto* snapshot = message ? std::get_if<Snapshot>(&*message) : nullptr;
        if (!snapshot || !snapshot->result) throw JsonError("not a finished game");
        return restore(*snapshot);
    } catch (const std::runtime_error& error) {
        throw StorageError(fmt::format("game {} is damaged: {}", game.id, error.what()));
    }
}

std::string describe(const ArchivedGame& game, const RoomState& room) {
    std::string players;
    for (const Seat seat : room.game->order()) {
        players += (players.empty() ? "" : " – ") + client::player_name(room, seat);
    }
    const Result& result = room.result.value();
    const std::string outcome =
        result.winner ? client::player_name(room, *result.winner) + " won" : "no winner";
    return fmt::format("{}\t{}\t{}\t{}\t{}\t{} moves\t{} ({})", game.id, in_utc(game.finished),
                       room.code, client::summary(room.settings), players, room.ply(), outcome,
                       name_of(result.reason));
}

}  // namespace

int games_command(const cli::Arguments& arguments) {
    po::options_description options("Options", 100);
    auto add = options.add_options();
    add("data", po::value<std::string>()->value_name("DIR"),
        "the relay's folder (~/.local/share/gomoku/relay)");
    add("json", "print each game whole, as the room's 'state' message with 'id' and 'finished'");
    const cli::Help help{
        "Usage: gomoku games [options]\nLists a relay's finished games, oldest first, also while "
        "it runs.",
        "Example:\n  gomoku games --data /var/lib/gomoku | tail"};
    po::variables_map values;
    if (!cli::parse(arguments, options, help, values)) return 0;

    int status = 0;
    const std::filesystem::path folder = values.contains("data") ? values["data"].as<std::string>()
                                                                 : default_relay_folder().string();
    read_archive(folder, [&](const ArchivedGame& game) {
        try {
            const RoomState room = room_of(game);
            if (values.contains("json")) {
                const std::string state = to_json(Message(snapshot_of(room)));
                std::cout << fmt::format(R"({{"id":{},"finished":"{}",)", game.id,
                                         in_utc(game.finished))
                          << state.substr(1) << '\n';
            } else {
                std::cout << describe(game, room) << '\n';
            }
        } catch (const StorageError& error) {
            std::cerr << "gomoku: " << error.what() << '\n';
            status = 1;
        }
    });
    return status;
}

}  // namespace gomoku
