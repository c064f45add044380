#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "gomoku/protocol/message.hpp"

namespace gomoku {

/// A newer relay has sent a numbered event, or a state, that this version cannot read.
struct Unreadable {
    /// After an event, asking for the state helps. After a state, only an upgrade does.
    bool is_state = false;
};

/// All that a client of the latest version may receive.
using Response = std::variant<Message, Unreadable>;

/// Nothing for a line that may be skipped. Throws `JsonError` for what no relay would send.
std::optional<Response> parse_response(std::string_view json);

/// Wraps a message from a followed room, so that the client can tell its rooms apart.
std::string followed_json(const std::string& room, std::string_view message);

}  // namespace gomoku
