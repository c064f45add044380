#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "gomoku/protocol/club_answer.hpp"
#include "gomoku/protocol/learning_answer.hpp"
#include "gomoku/protocol/message.hpp"

namespace gomoku {

/// How a game ended for one of its players.
enum class GameOutcome : std::uint8_t { none, won, lost, drawn };

constexpr auto spellings(GameOutcome) {
    return spelled("none", "won", "lost", "drawn");
}

/// A game as one of its players' lists shows it.
struct GameSummary {
    std::string room;
    Seat seat;
    Status status = Status::waiting;
    /// Without `start_from` and `position`.
    Settings settings;
    /// By seat; unset for an empty one.
    std::vector<std::optional<std::string>> names;
    int ply = 0;
    /// A character a point, row by row: `.`, `b`, `w` or `r`.
    std::string board;

    bool my_turn = false;
    /// In a game over days: what is left for the move that is due.
    std::optional<Millis> left;

    // For a finished game.
    std::string game;
    std::optional<std::chrono::sys_seconds> finished;
    std::optional<GameOutcome> outcome;
    std::optional<EndReason> reason;

    /// As in its `RoomPolicy`.
    std::string club;
    std::string tournament;
};

/// The answers that version 2 adds. `elsewhere` has the code initials of any other relays behind
/// the same address, each of which must be asked too.
namespace answer {

struct Mine {
    std::string name;
    /// Both newest first.
    std::vector<GameSummary> rooms;
    std::vector<GameSummary> games;
    int page = 0;
    bool more_rooms = false;
    bool more_games = false;
    std::string elsewhere;
};

struct FetchedGame {
    std::string game;
    std::chrono::sys_seconds finished;
    /// Set if the key's player had one. If not, the state names no room.
    std::optional<Seat> seat;
    Snapshot state;
};

struct Renamed {
    std::string elsewhere;
};

struct Forgotten {
    std::string elsewhere;
};

struct QrRows {
    /// `1` is dark.
    std::vector<std::string> rows;
};

/// To be answered at once with `Probed`.
struct Probe {
    int id = 0;
    /// The lag that will not be credited, so our running clock has that much less than it shows.
    Millis late{0};
};

struct Hint {
    int ply = 0;
    GameAction action;
};

}  // namespace answer

using Answer =
    std::variant<answer::Mine, answer::FetchedGame, answer::Renamed, answer::Forgotten,
                 answer::QrRows, answer::Probe, answer::Hint, ClubAnswer, LearningAnswer>;

/// A newer relay has sent a numbered event, or a state, that this version cannot read.
struct Unreadable {
    /// After an event, asking for the state helps. After a state, only an upgrade does.
    bool is_state = false;
};

/// What a client of the latest version may receive, unless it follows rooms.
using Response = std::variant<Message, Answer, Unreadable>;

/// One JSON object, without a line ending.
std::string answer_json(const Answer& answer);

/// Nothing for a line that may be skipped. Throws `JsonError` for what no relay would send.
std::optional<Response> parse_response(std::string_view json);

/// Wraps a message from a followed room, so that the client can tell its rooms apart.
std::string followed_json(const std::string& room, std::string_view message);

}  // namespace gomoku
