#include "relay_data.hpp"

#include <memory>

#include <fmt/format.h>

#include "gomoku/present/counted.hpp"
#include "gomoku/relay/saved_room.hpp"
#include "gomoku/room/stored_room.hpp"

namespace gomoku {

void add_data_option(cli::po::options_description& options) {
    options.add_options()("data", cli::po::value<std::string>()->value_name("DIR"),
                          "the relay's folder (~/.local/share/gomoku/relay)");
}

std::filesystem::path data_folder(const cli::po::variables_map& values) {
    if (!values.contains("data")) return default_relay_folder();
    const std::filesystem::path folder = values["data"].as<std::string>();
    if (std::error_code unknown; folder.empty() || is_regular_file(folder, unknown))
        throw cli::UsageError("--data needs a folder, the one that holds games.db");
    return folder;
}

RoomState finished_room_of(const ArchivedGame& game) {
    RoomState room = load_stored_room(game.json);
    if (!room.result) throw std::runtime_error("not a finished game");
    room.game_id = game.link;
    return room;
}

ContentChecks log_checks() {
    return {[] {
        const auto rooms = std::make_shared<Recovery>();
        return [rooms](const JournalEntry& entry) { rooms->replay(entry); };
    }};
}

std::string contents_of(const Examination& examined) {
    using present::counted;
    return fmt::format("{}, {}, {}, {}", counted(examined.games, "finished game", "finished games"),
                       counted(examined.sleeping_rooms, "sleeping room", "sleeping rooms"),
                       counted(examined.players, "player", "players"),
                       counted(examined.log_entries, "log entry", "log entries"));
}

}  // namespace gomoku
