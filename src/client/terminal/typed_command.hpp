#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "gomoku/client/room_model.hpp"

namespace gomoku::client::terminal {

/// Commands that the terminal handles without the relay.
enum class LocalCommand : std::uint8_t {
    help,
    board,
    moves,
    hint,
    invite,
    mute,
    unmute,
    sit,
    send,
    clear,
    keep,
    leave,
    quit
};

struct InvalidCommand {
    std::string message;
};

/// A point is a stone, a proposal's mark or the proposal to keep, as the turn has it.
struct TypedPoints {
    std::vector<Point> points;
};

using TypedCommand = std::variant<RoomAction, TypedPoints, LocalCommand, InvalidCommand>;

struct Words {
    /// In lower case.
    std::string verb;
    /// As typed.
    std::string rest;
};

Words split_verb(std::string_view line);
/// Nothing unless the whole text is one.
std::optional<int> typed_number(std::string_view typed);

/// Parses a typed line. Its meaning depends on the room's current state.
TypedCommand parse_typed_command(std::string_view line, const RoomModel& model);

/// Whether a scripted command can run yet: a move waits for our turn, an answer for an offer.
bool is_ready(const TypedCommand& typed, const RoomModel& model);

/// Leaves out the commands of other rules, so that it usually fits a screen of 24 lines.
std::string help_text(const Settings& settings);

}  // namespace gomoku::client::terminal
