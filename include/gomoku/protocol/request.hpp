#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "gomoku/protocol/club_request.hpp"
#include "gomoku/protocol/learning_request.hpp"
#include "gomoku/protocol/room_action.hpp"

namespace gomoku {

/// The commands that version 2 adds.
namespace command {

/// Asks for a room's state again.
struct Sync {
    /// A followed room. Unset means the room that the connection entered.
    std::optional<std::string> room;
};

/// Watches a room beside any other, on the same connection.
struct Follow {
    std::string room;
    /// As in `Watch`.
    std::string key;
};

struct Unfollow {
    std::string room;
};

/// A page of a player's unfinished and finished games.
struct Mine {
    std::string key;
    int page = 0;
    /// In this and the next three: one character, which a proxy chooses the relay by.
    std::optional<std::string> room;
};

struct FetchGame {
    std::string game;
    /// To learn which seat was ours.
    std::string key;
    std::optional<std::string> room;
};

struct Rename {
    std::string key;
    std::string name;
    std::optional<std::string> room;
};

struct Forget {
    std::string key;
    std::optional<std::string> room;
};

/// For a page, which must keep a link with a key out of its HTTP requests.
struct DrawQrCode {
    std::string content;
};

/// Asks what the engine would do on our turn.
struct Hint {};

/// The answer to a `Probe`.
struct Probed {
    int id = 0;
};

}  // namespace command

/// All that a client may send. `Command` stays as version 1 has it, since programs visit it.
using Request = std::variant<Command, command::Sync, command::Follow, command::Unfollow,
                             command::Mine, command::FetchGame, command::Rename, command::Forget,
                             command::DrawQrCode, command::Probed, command::Hint, command::Declare,
                             command::Propose, command::Select, ClubRequest, LearningRequest>;

Request request_for(const RoomAction& action);

struct ParsedRequest {
    std::variant<Request, Refusal> request;
    /// Set if the line named a version that we speak, even if the rest of it was refused.
    std::optional<int> version;
    /// The client will answer probes.
    bool probes = false;
};

/// Checks and tidies as `parse_command` does.
ParsedRequest parse_request(std::string_view json);

/// One JSON object, without a line ending.
std::string request_json(const Request& request, std::optional<int> version = {},
                         bool probes = false);

}  // namespace gomoku
