#include "gomoku/client/my_games.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/chrono.h>

#include "gomoku/client/wording.hpp"
#include "gomoku/records/write.hpp"
#include "gomoku/relay/game_record.hpp"
#include "gomoku/store/folder.hpp"

namespace gomoku::client {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t date_length = 10;

/// Tells games apart, also the same moves played again as a rematch.
std::size_t fingerprint(const RoomState& state) {
    std::string text = state.code;
    for (const auto& player : state.players) {
        if (player) text += fmt::format(" {}/{}", player->wins, player->draws);
    }
    for (const PlayedMove& played : state.game->moves()) {
        const Point point = played.move.value_or(Point{-1, -1});
        text += fmt::format(" {}:{},{}", played.seat.index, point.x, point.y);
    }
    return std::hash<std::string>()(text);
}

}  // namespace

records::Record record_as_seen(const RoomState& state) {
    const auto now = std::chrono::system_clock::now();
    records::Record record = record_of(state, now);
    const std::time_t seconds = std::chrono::system_clock::to_time_t(now);
    if (std::tm local{}; localtime_r(&seconds, &local)) record.date = fmt::format("{:%F}", local);
    for (const Seat seat : state.game->order()) {
        record.players[static_cast<std::size_t>(recorded_colour(*state.game, seat))] =
            player_name(state, seat);
    }
    return record;
}

void keep_game(const fs::path& folder, const RoomState& state) {
    const records::Record record = record_as_seen(state);
    replace_file(folder / fmt::format("{}-{:016x}.sgf", record.date, fingerprint(state)),
                 write(record, records::Format::sgf));
}

std::vector<fs::path> kept_games(const fs::path& folder) {
    // The date in the name outlives a copy, which may reset the file's time.
    std::vector<std::tuple<std::string, fs::file_time_type, fs::path>> found;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        if (entry.path().extension() != ".sgf") continue;
        found.emplace_back(entry.path().filename().string().substr(0, date_length),
                           entry.last_write_time(ignored), entry.path());
    }
    std::ranges::sort(found, std::greater());
    std::vector<fs::path> files;
    files.reserve(found.size());
    for (auto& [date, time, file] : found) files.push_back(std::move(file));
    return files;
}

}  // namespace gomoku::client
