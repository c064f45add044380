#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "gomoku/client/room_model.hpp"
#include "gomoku/protocol/response.hpp"
#include "gomoku/records/record.hpp"

/// The games that were played here, as one SGF file each.
namespace gomoku::client {

/// The room's game, with the names that the screen shows and today's local date.
records::Record record_as_seen(const RoomState& state);

/// The same for a game from a relay, with the date that it ended. Throws `InconsistentRoom`.
records::Record fetched_record(const answer::FetchedGame& game);

/// The colour under which that record has the seat. Nothing if there is no game for two.
std::optional<Colour> colour_in_record(const RoomState& state, std::optional<Seat> seat);

/// Such as `2026-01-31`.
std::string local_date(std::chrono::sys_seconds moment);

enum class ExitReason : std::uint8_t {
    /// The game is over, or ends here without a result.
    as_it_stands,
    /// We are leaving, and do not wait to hear that this resigns.
    giving_up,
    /// We may yet come back, and that game's record then replaces this one.
    cut_off,
};

/// Keeps the room's game, if we have played in one. `token` is our seat's, and only tells the files
/// apart. Keeping the same game again replaces its file. Throws `StorageError`.
void keep_game(const std::filesystem::path& folder, const RoomModel& model,
               const std::string& token, ExitReason reason);

/// The latest first.
std::vector<std::filesystem::path> kept_games(const std::filesystem::path& folder);

/// What the name of a kept game's file says.
struct KeptGameName {
    std::string date;
    /// Empty if the relay gave it no id.
    std::string game;
    GameOutcome outcome = GameOutcome::none;
};

KeptGameName read_kept_name(const std::filesystem::path& file);

// Released names.
using Parting = ExitReason;

}  // namespace gomoku::client
