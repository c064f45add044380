#pragma once

#include <initializer_list>
#include <optional>
#include <string_view>
#include <variant>

#include "gomoku/client/connection.hpp"
#include "gomoku/protocol/refusal.hpp"

namespace gomoku::client {

/// Why a request came to nothing, or why we are not in a room.
using Problem = std::variant<Failure, Refusal>;

/// Refusals are told apart by their codes, which several may share.
bool is_any(const Refusal& refused, std::initializer_list<refusal::Fixed> kinds);
/// Whether there is a problem, and it is one of these refusals.
bool is_refusal(const std::optional<Problem>& problem, std::initializer_list<refusal::Fixed> kinds);
/// The same for a refusal of the client's own.
bool has_code(const std::optional<Problem>& problem, std::string_view code);

/// Whether trying again could help.
bool is_temporary(const Problem& problem);

Refusal old_relay_refusal();
/// As it came, unless it means that the relay does not know the command.
Refusal as_understood(const Refusal& refused);

}  // namespace gomoku::client
