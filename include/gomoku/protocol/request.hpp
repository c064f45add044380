#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "gomoku/protocol/command.hpp"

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
};

struct Unfollow {
    std::string room;
};

}  // namespace command

/// All that a client may send. `Command` stays as version 1 has it, since programs visit it.
using Request = std::variant<Command, command::Sync, command::Follow, command::Unfollow>;

struct ParsedRequest {
    std::variant<Request, Refusal> request;
    /// Set if the line named a version that we speak, even if the rest of it was refused.
    std::optional<int> version;
};

/// Checks and tidies as `parse_command` does.
ParsedRequest parse_request(std::string_view json);

/// One JSON object, without a line ending.
std::string request_json(const Request& request, std::optional<int> version = {});

}  // namespace gomoku
