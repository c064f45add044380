#include "gomoku/client/problem.hpp"

#include <algorithm>
#include <string>

#include "gomoku/i18n/translate.hpp"

namespace gomoku::client {

bool is_any(const Refusal& refused, std::initializer_list<refusal::Fixed> kinds) {
    return std::ranges::any_of(kinds, [&](const auto& kind) { return kind.code == refused.code; });
}

bool is_refusal(const std::optional<Problem>& problem,
                std::initializer_list<refusal::Fixed> kinds) {
    return std::ranges::any_of(kinds,
                               [&](const auto& kind) { return has_code(problem, kind.code); });
}

bool has_code(const std::optional<Problem>& problem, std::string_view code) {
    const auto* refused = problem ? std::get_if<Refusal>(&*problem) : nullptr;
    return refused && refused->code == code;
}

bool is_temporary(const Problem& problem) {
    if (const auto* failure = std::get_if<Failure>(&problem))
        return failure->fault <= Fault::no_tls;
    return is_any(std::get<Refusal>(problem),
                  {refusal::shutting_down, refusal::too_slow, refusal::crowded_address});
}

Refusal old_relay_refusal() {
    return {std::string(refusal::needs_version_2.code),
            tr("This relay is too old for that. Ask its host to upgrade it.")};
}

Refusal as_understood(const Refusal& refused) {
    return refused.message == "'type' names no known command." ? old_relay_refusal() : refused;
}

}  // namespace gomoku::client
