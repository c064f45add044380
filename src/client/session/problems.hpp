#pragma once

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <variant>

#include "gomoku/client/wording.hpp"

namespace gomoku::client {

inline bool is_any(const Refusal& refused, std::initializer_list<refusal::Fixed> kinds) {
    return std::ranges::any_of(kinds, [&](const auto& kind) { return kind.code == refused.code; });
}

/// Whether there is a problem, and it is one of these refusals.
inline bool is_refusal(const std::optional<Problem>& problem,
                       std::initializer_list<refusal::Fixed> kinds) {
    const auto* refused = problem ? std::get_if<Refusal>(&*problem) : nullptr;
    return refused && is_any(*refused, kinds);
}

/// Whether trying again could help.
inline bool is_temporary(const Problem& problem) {
    using namespace refusal;
    const auto* failure = std::get_if<Failure>(&problem);
    return failure ? failure->fault <= Fault::no_tls
                   : is_any(std::get<Refusal>(problem), {shutting_down, too_slow, crowded_address});
}

/// As it came, unless it means that the relay does not know the command.
inline Refusal as_understood(const Refusal& refused) {
    return refused.message == "'type' names no known command." ? old_relay_refusal() : refused;
}

}  // namespace gomoku::client
