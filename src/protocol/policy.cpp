#include "gomoku/protocol/policy.hpp"

#include <utility>

namespace gomoku {
namespace {

// These name every value, so that the compiler asks for the version of a new one.

int first_version_with(Rule rule) {
    switch (rule) {
        case Rule::freestyle:
        case Rule::standard:
        case Rule::renju:
        case Rule::caro: break;
    }
    return 1;
}

int first_version_with(Opening opening) {
    switch (opening) {
        case Opening::none:
        case Opening::swap2: return 1;
        case Opening::pro:
        case Opening::long_pro:
        case Opening::swap:
        case Opening::swap_first:
        case Opening::rif:
        case Opening::yamaguchi:
        case Opening::soosyrv8:
        case Opening::taraguchi10: break;
    }
    return 2;
}

}  // namespace

std::optional<Refusal> check(const Settings& settings, const RoomPolicy& policy) {
    if (auto refused = check(settings)) return refused;
    const auto exists = [&](Seat seat) { return std::cmp_less(seat.index, settings.seats); };
    if (!std::ranges::all_of(policy.reserved, exists) || !exists(policy.opener.value_or(Seat{}))) {
        return refusal::bad_seat();
    }
    if (!policy.reserved.empty() && settings.computers > 0) return refusal::bad_computers();
    if (policy.opener && !settings.start_from.empty()) return refusal::bad_start();
    return std::nullopt;
}

int version_needed(const Settings& settings, const RoomPolicy& policy) {
    return std::max({first_version_with(settings.rule), first_version_with(settings.opening),
                     settings.days || settings.position || policy != RoomPolicy{} ? 2 : 1});
}

}  // namespace gomoku
