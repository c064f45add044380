#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>

#include "gomoku/protocol/command.hpp"
#include "gomoku/protocol/message.hpp"

namespace gomoku {

/// Says which field is wrong, and how.
class JsonError : public std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// One JSON object, without a line ending.
std::string to_json(const Command& command);
std::string to_json(const Message& message);

/// In a command that is accepted, names and chat are printable and within their limits, room
/// codes are canonical, and settings go together.
std::variant<Command, Refusal> parse_command(std::string_view json);

/// Nothing for a type that this version does not know. Throws `JsonError`.
/// Every string comes back printable, whatever the relay sent.
std::optional<Message> parse_message(std::string_view json);

/// For stored messages, whose kind is known. Throws `JsonError`, also for one of another kind.
template <class Kind>
Kind parse_as(std::string_view json) {
    auto message = parse_message(json);
    if (!message || !std::holds_alternative<Kind>(*message)) throw JsonError("the wrong type");
    return std::get<Kind>(std::move(*message));
}

}  // namespace gomoku
