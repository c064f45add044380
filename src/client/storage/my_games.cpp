#include "gomoku/client/my_games.hpp"

#include <algorithm>
#include <cctype>
#include <tuple>

#include <fmt/chrono.h>

#include "gomoku/client/wording.hpp"
#include "gomoku/present/game_record.hpp"
#include "gomoku/records/write.hpp"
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

GameOutcome outcome_for(const RoomModel& model, const std::optional<Result>& result) {
    if (!result || model.shares_screen()) return GameOutcome::none;
    if (result->winner) return model.owns(*result->winner) ? GameOutcome::won : GameOutcome::lost;
    return result->reason == EndReason::draw ? GameOutcome::drawn : GameOutcome::none;
}

/// The `.ID.OUTCOME` of a file's name. The id is the relay's word, so only a plain one is used.
std::string id_and_outcome(const std::string& game, GameOutcome outcome) {
    const bool plain = std::ranges::all_of(game, [](unsigned char c) {
        return (c < 128 && std::isalnum(c) != 0) || c == '-' || c == '_';
    });
    if (game.empty() || game.size() > 2 * max_id_length || !plain) return {};
    return fmt::format(".{}.{}", game, name_of(outcome));
}

}  // namespace

std::string local_date(std::chrono::sys_seconds moment) {
    const std::time_t seconds = moment.time_since_epoch().count();
    std::tm local{};
    return localtime_r(&seconds, &local) ? fmt::format("{:%F}", local) : "";
}

records::Record fetched_record(const answer::FetchedGame& game) {
    const RoomState state = restore(game.state);
    if (!state.game) throw InconsistentRoom("a finished game has not begun");
    records::Record record = record_as_seen(state);
    record.date = local_date(game.finished);
    return record;
}

std::optional<Colour> colour_in_record(const RoomState& state, std::optional<Seat> seat) {
    if (!seat || !state.game || state.game->order().size() != 2 ||
        std::ranges::count(state.game->order(), *seat) == 0)
        return std::nullopt;
    return recorded_colour(*state.game, *seat);
}

KeptGameName read_kept_name(const fs::path& file) {
    KeptGameName name{file.filename().string().substr(0, date_length)};
    const std::string game = file.stem().stem().extension().string();
    if (game.empty()) return name;
    // A file that a person has put here may have dots of its own.
    const auto outcome = from_name<GameOutcome>(file.stem().extension().string().substr(1));
    if (!outcome) return name;
    name.game = game.substr(1);
    name.outcome = *outcome;
    return name;
}

records::Record record_as_seen(const RoomState& state) {
    const auto now = std::chrono::system_clock::now();
    records::Record record = record_of(state, now);
    record.date = local_date(std::chrono::floor<std::chrono::seconds>(now));
    for (const Seat seat : state.game->order()) {
        record.players[static_cast<std::size_t>(recorded_colour(*state.game, seat))] =
            player_name(state, seat);
    }
    return record;
}

void keep_game(const fs::path& folder, const RoomModel& model, const std::string& token,
               ExitReason reason) {
    RoomState state = *model.state();
    const std::size_t given = state.result ? 0 : state.settings.start_from.size();
    if (model.is_spectator() || state.ply() == 0 || state.game->moves().size() == given) return;
    const std::vector<Seat> playing = state.seats_playing();
    if (reason == ExitReason::giving_up && playing.size() == 2 &&
        !model.objection(command::Resign{})) {
        state.result = {model.owns(playing.front()) ? playing.back() : playing.front(),
                        EndReason::resign};
    }
    const records::Record record = record_as_seen(state);
    const std::string provisional =
        fmt::format("-{:016x}-cut-off.sgf", std::hash<std::string>()(token));
    const std::string label = id_and_outcome(state.game_id, outcome_for(model, state.result));
    const fs::path file =
        folder / (reason == ExitReason::cut_off
                      ? record.date + label + provisional
                      : fmt::format("{}-{:016x}{}.sgf", record.date, fingerprint(state), label));
    replace_file(file, write(record, records::Format::sgf));
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        if (entry.path() != file && entry.path().string().ends_with(provisional))
            fs::remove(entry, ignored);
    }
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
