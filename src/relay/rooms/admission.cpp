#include "admission.hpp"

#include <spdlog/spdlog.h>

#include "relay/secrets.hpp"

namespace gomoku {
namespace {

bool is_wrong_guess(const Refusal& refused) {
    return refused.code == refusal::no_such_room.code || refused.code == refusal::bad_token.code ||
           refused.code == refusal::room_exists.code;
}

}  // namespace

/// Every way into an existing room passes here, so no client enters one that it cannot read.
template <class Step>
Outcome Admission::in_room(const Participant& who, const std::string& code, Step step) {
    if (rooms_.is_shut_down()) return refusal::shutting_down();
    return rooms_.update(code, [&](LiveRoom& room, Instant now) -> Outcome {
        if (who.version() < version_needed(room.state().settings, room.state().policy)) {
            return refusal::upgrade_needed();
        }
        return step(room, now);
    });
}

/// Past its limit an address is refused right codes too, or guessing could go on. A right token
/// cannot be a guess.
template <class Attempt>
Outcome Admission::as_guess(const Participant& who, bool has_token, Attempt attempt) {
    if (!who.origin()) return attempt();
    RateLimit& guesses = who.origin()->wrong_guesses;
    if (!has_token && guesses.is_spent(loop_.now())) return refusal::too_many_guesses();
    Outcome refused = attempt();
    if (refused && is_wrong_guess(*refused) && !guesses.allows(loop_.now())) {
        return refusal::too_many_guesses();
    }
    return refused;
}

Outcome Admission::enter(const ParticipantPtr& who, const command::Join& join) {
    if (!join.room) return pair(who, join);
    return as_guess(*who, false, [&] {
        return in_room(*who, *join.room, [&](LiveRoom& room, Instant now) {
            return room.seat(who, join.name, join.bot, now);
        });
    });
}

Outcome Admission::enter(const ParticipantPtr& who, const command::Create& create) {
    const auto attempt = [&] { return open(who, create, services_.options.pair_into_any_room); };
    return create.room ? as_guess(*who, false, attempt) : attempt();
}

Outcome Admission::enter(const ParticipantPtr& who, const command::Watch& watch) {
    return as_guess(*who, false, [&] {
        return in_room(*who, watch.room, [&](LiveRoom& room, Instant now) {
            return room.watch({who, &room, {std::nullopt, watch.name}}, now);
        });
    });
}

Outcome Admission::enter(const ParticipantPtr& who, const command::Resume& resume) {
    return as_guess(*who, true, [&] {
        return in_room(*who, resume.room,
                       [&](LiveRoom& room, Instant now) { return room.resume(who, resume, now); });
    });
}

Outcome Admission::follow(const ParticipantPtr& who, const std::string& code) {
    if (who->subscriptions().followed.size() >= max_followed_rooms) {
        return refusal::too_many_followed();
    }
    return as_guess(*who, false, [&] {
        return in_room(*who, code, [&](LiveRoom& room, Instant now) {
            return room.watch({.participant = who, .room = &room, .followed = true}, now);
        });
    });
}

std::variant<PreparedRoom, Refusal> Admission::prepare(const RoomSpec& spec) {
    if (auto refused = check(spec.settings, spec.policy)) return *refused;
    if (auto refused = check_limits(spec, nullptr)) return *refused;
    Room room = new_room(spec);
    PreparedRoom prepared{room.state().code, std::vector<std::string>(spec.settings.seats)};
    RoomKeys keys{.token_hashes = prepared.tokens, .prepared = true};
    for (const Seat seat : spec.policy.reserved) {
        keys.token_hashes[seat.index] = hash_of_token(prepared.tokens[seat.index] = new_token());
    }
    rooms_.open(std::move(room), std::move(keys), {},
                [&](LiveRoom& opened, Instant now) { services_.checkpointer.save(opened, now); });
    return prepared;
}

Outcome Admission::pair(const ParticipantPtr& who, const command::Join& join) {
    for (auto next = queue_.first_from(0); next; next = queue_.first_from(next->serial + 1)) {
        Outcome refused = in_room(*who, next->code, [&](LiveRoom& room, Instant now) {
            return room.seat(who, join.name, join.bot, now);
        });
        if (!refused || refused->code == refusal::upgrade_needed.code) return refused;
    }
    return open(who, {join.name, std::nullopt, {.listed = true}, join.bot}, true);
}

Outcome Admission::open(const ParticipantPtr& who, const command::Create& create,
                        bool pairs_strangers) {
    const RoomSpec spec{create.room, create.settings};
    if (who->version() < version_needed(spec.settings)) return refusal::upgrade_needed();
    if (auto refused = check_limits(spec, who->origin().get())) return refused;
    return rooms_.open(
        new_room(spec), {.pairs_strangers = pairs_strangers},
        ScopedCount(who->origin(), &Origin::rooms),
        [&](LiveRoom& room, Instant now) { return room.seat(who, create.name, create.bot, now); });
}

Outcome Admission::check_limits(const RoomSpec& spec, const Origin* origin) const {
    const LobbyOptions& options = services_.options;
    if (rooms_.is_shut_down()) return refusal::shutting_down();
    if (spec.code && rooms_.contains(*spec.code)) return refusal::room_exists();
    if (options.max_rooms != 0 && rooms_.size() >= options.max_rooms) return refusal::relay_full();
    if (origin && options.max_per_address != 0 && origin->rooms >= options.max_per_address) {
        return refusal::too_many_rooms();
    }
    if (!services_.computers.has_free(spec.settings.computers))
        return refusal::too_many_computers();
    return std::nullopt;
}

Room Admission::new_room(const RoomSpec& spec) const {
    std::string code = spec.code.value_or("");
    while (code.empty() || rooms_.contains(code))
        code = new_room_code(services_.options.code_initials);
    spdlog::info("room {}: opened ({} in use)", code, rooms_.size() + 1);
    return {code, spec.settings, services_.options.grace, spec.policy};
}

}  // namespace gomoku
