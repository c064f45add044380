#include "admission.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "relay/rooms/computer_limit.hpp"
#include "relay/rooms/seat_keys.hpp"
#include "relay/secrets.hpp"

namespace gomoku {
namespace {

std::optional<Seat> own_seat(const LiveRoom* room, const Applicant& applicant,
                             const std::string& token = {}) {
    if (!room) return std::nullopt;
    const auto by_token =
        token.empty() ? std::nullopt : seat_with(room->keys().token_hashes, hash_of_token(token));
    return by_token ? by_token : room->seat_of(applicant.player);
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

void Admission::enter(const ParticipantPtr& who, const command::Join& join, Done done) {
    identify({who, join.name, join.bot, join.key}, false, std::move(done),
             [this, code = join.room](const Application& application) {
                 if (!code) return pair(application);
                 try_code(application.applicant, *code, [=, this](const Outcome& refused) {
                     refused ? application.done(refused) : this->join(application, *code);
                 });
             });
}

void Admission::enter(const ParticipantPtr& who, const command::Create& create, Done done) {
    if (who->version() < version_needed(create.settings)) return done(refusal::upgrade_needed());
    RoomSpec spec{create.room, create.settings};
    if (!spec.code && !create.key.empty() && !create.attempt.empty()) {
        spec.code = derived_room_code(services_.options.code_initials, create.key + create.attempt);
    }
    identify({who, create.name, create.bot, create.key}, false, std::move(done),
             [this, spec, is_chosen = create.room.has_value()](const Application& application) {
                 this->create(application, spec, is_chosen, services_.options.pair_into_any_room);
             });
}

void Admission::enter(const ParticipantPtr& who, const command::Watch& watch, Done done) {
    this->watch({who, nullptr, {std::nullopt, watch.name}, false, player_of(watch.key)}, watch.room,
                std::move(done));
}

/// A right token or key cannot be a guess, so this is tried even past the limit.
void Admission::enter(const ParticipantPtr& who, const command::Resume& resume, Done done) {
    identify({who, resume.new_name, false, resume.key}, true, std::move(done),
             [this, resume](const Application& application) { this->resume(application, resume); });
}

void Admission::follow(const ParticipantPtr& who, const command::Follow& follow, Done done) {
    if (who->subscriptions().followed.size() >= max_followed_rooms)
        return done(refusal::too_many_followed());
    watch({.participant = who, .followed = true, .player = player_of(follow.key)}, follow.room,
          std::move(done));
}

void Admission::prepare(const RoomSpec& spec,
                        std::function<void(std::variant<PreparedRoom, Refusal>)> done) {
    if (auto refused = check(spec.settings, spec.policy)) return done(*refused);
    RoomSpec named = spec;
    if (!named.code) named.code = random_code();
    sleeping_.with_room(*named.code, [=, this](Outcome refused) {
        if (!refused && !make_free(*named.code)) {
            return spec.code ? done(refusal::room_exists()) : prepare(spec, done);
        }
        if (refused || (refused = check_limits(named, nullptr))) return done(*refused);
        PreparedRoom prepared{*named.code, std::vector<std::string>(spec.settings.seats)};
        RoomKeys keys{.token_hashes = prepared.tokens, .prepared = true, .players = spec.players};
        for (const Seat seat : spec.policy.reserved) {
            keys.token_hashes[seat.index] =
                hash_of_token(prepared.tokens[seat.index] = new_token());
        }
        rooms_.open(new_room(named), std::move(keys), {}, [&](LiveRoom& opened, Instant now) {
            services_.checkpointer.save(opened, now);
        });
        done(std::move(prepared));
    });
}

GuessLimit Admission::guesses_of(const Applicant& applicant) const {
    return {applicant.who->origin().get(), applicant.player, services_.loop.now()};
}

/// A public room's code is no secret, and nor is that of the player's own room. A club's is too
/// long to guess.
bool Admission::may_try(const Applicant& applicant, const std::string& code) const {
    const LiveRoom* room = rooms_.find(code);
    return guesses_of(applicant).may_try(code) ||
           (room && (room->state().settings.listed || room->is_hosted())) ||
           own_seat(room, applicant);
}

/// The limit is asked before the archive is, or a refusal would come sooner for a right code. It is
/// asked again after, since other connections may have spent it meanwhile.
void Admission::try_code(const Applicant& applicant, const std::string& code, Done then) {
    if (!may_try(applicant, code)) return then(refusal::too_many_guesses());
    sleeping_.with_room(code, [=, this, then = std::move(then)](const Outcome& failure) {
        if (!may_try(applicant, code)) return then(refusal::too_many_guesses());
        GuessLimit guesses = guesses_of(applicant);
        rooms_.contains(code) ? guesses.on_right(code) : guesses.on_wrong(code);
        then(failure);
    });
}

/// To someone without a seat there, any refusal but `no_such_room` says that the code is right.
Outcome Admission::count_failed_resume(const Applicant& applicant, const command::Resume& request,
                                       Refusal refused) {
    const bool is_missing = refused.code == refusal::no_such_room.code;
    const std::string with_token = request.room + ' ' + hash_of_token(request.token);
    const std::string& guess = is_missing ? request.room : with_token;
    GuessLimit guesses = guesses_of(applicant);
    if (!guesses.may_try(guess)) return refusal::too_many_guesses();
    guesses.on_wrong(guess);
    return refused;
}

/// A name that is given counts, unless it may be from a device that has missed a renaming: it is
/// a former name, or the request only comes back to a seat and so `keeps_own_name`.
void Admission::identify(Applicant applicant, bool keeps_own_name, Done done, Then then) {
    const std::string key = applicant.key;
    const std::shared_ptr<Origin> origin = applicant.who->origin();
    const Instant asked = services_.loop.now();
    players_.look_up(
        key, origin,
        [=, this, applicant = std::move(applicant), done = std::move(done),
         then = std::move(then)](const auto& found) mutable {
            if (const auto* refused = std::get_if<Refusal>(&found)) return done(*refused);
            const auto& record = std::get<PlayerRecord>(found);
            const std::string known = record.name.value_or("");
            const bool is_stale =
                record.was_called(applicant.name) || (keeps_own_name && !known.empty());
            if (applicant.name.empty() || is_stale) applicant.name = known;
            applicant.player = record.id;
            const unsigned most = services_.options.max_per_address;
            then({applicant, asked, most != 0 && record.unfinished_games >= most,
                  [this, record, origin, done, name = applicant.name](Outcome refused) {
                      if (!refused) players_.remember(record, name, origin.get());
                      done(std::move(refused));
                  }});
        });
}

void Admission::watch(Subscription spectator, const std::string& code, Done done) {
    const Applicant applicant{spectator.participant};
    try_code(applicant, code,
             [this, code, spectator = std::move(spectator),
              done = std::move(done)](const Outcome& failure) {
                 done(failure
                          ? failure
                          : in_room(*spectator.participant, code, [&](LiveRoom& room, Instant now) {
                                return room.watch({spectator.participant, &room, spectator.sender,
                                                   spectator.followed, spectator.player},
                                                  now);
                            }));
             });
}

void Admission::join(const Application& application, const std::string& code) {
    sleeping_.with_room(code, [=, this](const Outcome& failure) {
        if (failure) return application.done(failure);
        if (probe_first(application, code, {}, [=, this] { join(application, code); })) return;
        application.done(sit(application, code));
    });
}

void Admission::resume(const Application& application, const command::Resume& request) {
    sleeping_.with_room(request.room, [=, this](const Outcome& failure) {
        if (failure) return application.done(failure);
        const Applicant& applicant = application.applicant;
        const auto seat = own_seat(rooms_.find(request.room), applicant, request.token);
        if (seat && probe_first(application, request.room, seat,
                                [=, this] { resume(application, request); }))
            return;
        Outcome refused = in_room(*applicant.who, request.room, [&](LiveRoom& room, Instant now) {
            return Seating(room, now).resume(applicant, request.token, request.share);
        });
        if (refused && !seat) refused = count_failed_resume(applicant, request, *refused);
        application.done(std::move(refused));
    });
}

bool Admission::probe_first(const Application& application, const std::string& code,
                            std::optional<Seat> seat, std::function<void()> retry) {
    const LiveRoom* room = rooms_.find(code);
    if (!room) return false;
    if (!seat) seat = own_seat(room, application.applicant);
    const RoomState& state = room->state();
    const bool may_start = seat ? !state.game || state.offer : state.has_open_seat();
    const ParticipantPtr other =
        may_start ? room->doubtful_player(seat, application.asked) : nullptr;
    if (!other) return false;
    services_.presence.confirm(other, [application, retry = std::move(retry)] {
        // Or the newcomer, having given up meanwhile, would be the one who is not there.
        application.applicant.who->requests().giving_up ? application.done(refusal::not_seated())
                                                        : retry();
    });
    return true;
}

Outcome Admission::sit(const Application& application, const std::string& code) {
    const Applicant& applicant = application.applicant;
    return in_room(*applicant.who, code, [&](LiveRoom& room, Instant now) -> Outcome {
        if (application.at_limit && !own_seat(&room, applicant))
            return refusal::too_many_own_rooms();
        return Seating(room, now).join(applicant);
    });
}

void Admission::pair(const Application& application) {
    for (auto next = queue_.first_from(0); next; next = queue_.first_from(next->serial + 1)) {
        if (probe_first(application, next->code, {}, [=, this] { pair(application); })) return;
        const Outcome refused = sit(application, next->code);
        // A hosted relay has one room, so a client that is too old for it must be told.
        if (!refused || refused->code == refusal::upgrade_needed.code)
            return application.done(refused);
    }
    const std::string code = random_code();
    const RoomSerial searched = rooms_.next_serial();
    sleeping_.with_room(code, [=, this](const Outcome& failure) {
        if (failure) return application.done(failure);
        // Someone else may have begun to wait while the archive was asked about the code.
        if (rooms_.contains(code) || queue_.first_from(searched)) return pair(application);
        application.done(open(application, {code, {.listed = true}}, true));
    });
}

void Admission::create(const Application& application, RoomSpec spec, bool is_chosen,
                       bool pairs_strangers) {
    if (!spec.code) spec.code = random_code();
    const auto then = [=, this](const Outcome& failure) {
        if (failure) return application.done(failure);
        const LiveRoom* room = rooms_.find(*spec.code);
        const auto seat = own_seat(room, application.applicant);
        if (seat && std::ranges::count(room->state().non_computer_seats(), *seat) > 0) {
            return join(application, *spec.code);
        }
        const bool is_free = is_chosen ? make_free(*spec.code) : !room;
        if (is_free) return application.done(open(application, spec, pairs_strangers));
        if (is_chosen) return application.done(refusal::room_exists());
        create(application, {std::nullopt, spec.settings}, false, pairs_strangers);
    };
    is_chosen ? try_code(application.applicant, *spec.code, then)
              : sleeping_.with_room(*spec.code, then);
}

Outcome Admission::open(const Application& application, const RoomSpec& spec,
                        bool pairs_strangers) {
    const Applicant& applicant = application.applicant;
    const std::shared_ptr<Origin>& origin = applicant.who->origin();
    if (application.at_limit) return refusal::too_many_own_rooms();
    const Instant asked = services_.loop.now();
    const bool may_last = origin && (spec.settings.days || !applicant.player.empty());
    if (may_last && origin->lasting_rooms.is_spent(asked)) return refusal::too_many_rooms();
    if (auto refused = check_limits(spec, origin.get())) return refused;
    if (may_last) origin->lasting_rooms.allows(asked);
    guesses_of(applicant).on_opened(*spec.code);
    abandoned_.set_opener(rooms_.next_serial(), origin.get());
    return rooms_.open(
        new_room(spec), {.pairs_strangers = pairs_strangers}, ScopedCount(origin, &Origin::rooms),
        [&](LiveRoom& room, Instant now) { return Seating(room, now).join(applicant); });
}

bool Admission::make_free(const std::string& code) {
    const LiveRoom* room = rooms_.find(code);
    if (room && room->is_replaceable()) rooms_.close(code);
    return !rooms_.contains(code);
}

Outcome Admission::check_limits(const RoomSpec& spec, const Origin* origin) {
    const unsigned most = services_.options.max_per_address;
    if (rooms_.is_shut_down()) return refusal::shutting_down();
    if (origin && most != 0 && origin->rooms - abandoned_.count(origin) >= most)
        return refusal::too_many_rooms();
    if (!services_.computer_limit.has_free(spec.settings.computers, origin))
        return refusal::too_many_computers();
    if ((spec.settings.days && !sleeping_.has_space()) || !make_space())
        return refusal::relay_full();
    return std::nullopt;
}

bool Admission::make_space() {
    const LobbyOptions& options = services_.options;
    if (options.max_rooms == 0 || rooms_.size() < options.max_rooms) return true;
    if (options.max_per_address == 0) return false;
    const auto code = abandoned_.first_to_close(options.max_per_address);
    if (code) rooms_.close(*code);
    return code.has_value();
}

Room Admission::new_room(const RoomSpec& spec) const {
    spdlog::info("room {}: opened ({} in use)", *spec.code, rooms_.size() + 1);
    return {*spec.code, spec.settings, services_.options.grace, spec.policy};
}

std::string Admission::random_code() const {
    return new_room_code(services_.options.code_initials);
}

}  // namespace gomoku
