// The bytes choose a room's settings and all that happens to it. A refusal changes nothing, and
// its events, its snapshots and its stored form each rebuild it from their JSON.

#include "gomoku/room/room.hpp"

#include <algorithm>

#include "gomoku/protocol/json.hpp"
#include "gomoku/room/stored_room.hpp"

#include "../../bench/random_opening.hpp"
#include "../support/rng.hpp"
#include "require.hpp"
#include "script.hpp"

namespace gomoku::fuzz {
namespace {

using namespace command;

constexpr Millis grace{5000};

Seat any_seat(Script& script) {
    return {static_cast<std::size_t>(script.below(3))};
}

Point any_point(Script& script) {
    return {script.below(9), script.below(9)};
}

std::vector<Point> any_points(Script& script) {
    std::vector<Point> points(script.below(11));
    for (Point& each : points) each = any_point(script);
    return points;
}

/// The seeds named `room-*` depend on the order of these choices.
Settings any_settings(Script& script) {
    Settings settings{9 - script.below(5), script.any<Rule>(), script.any<Opening>(),
                      2 + script.below(2), script.below(3)};
    if (script.one_in(2)) {
        settings.clock =
            TimeControl{Millis{1 + 100 * script.below(250)}, Millis{script.below(250)}};
    }
    if (script.one_in(2)) settings.days = script.below(16);
    if (script.one_in(2)) settings.opener = script.any<Opener>();
    if (script.one_in(2)) {
        settings.position =
            StartingPosition{any_points(script), any_points(script), script.any<Colour>()};
    }
    return settings;
}

RoomPolicy any_policy(Script& script) {
    RoomPolicy policy;
    while (script.one_in(2)) policy.reserved.push_back(any_seat(script));
    if (script.one_in(2)) policy.opener = any_seat(script);
    for (bool* allowed :
         {&policy.take_backs, &policy.draws, &policy.rematches, &policy.creator_powers})
        *allowed = !script.one_in(2);
    return policy;
}

RoomAction any_action(Script& script) {
    switch (script.below(28)) {
        case 0: return Pass{};
        case 1: return Choose{script.any<Option>()};
        case 2: return Undo{};
        case 3: return Resign{};
        case 4: return Leave{};
        case 5: return Offer{script.any<OfferKind>()};
        case 6: return Accept{script.any<OfferKind>()};
        case 7: return Decline{script.any<OfferKind>()};
        case 8: return Start{};
        case 9: return AddComputer{script.below(10)};
        case 10: return Claim{};
        case 11: return Remove{any_seat(script)};
        case 12: return SetChat{script.one_in(2)};
        case 13: return Declare{script.below(22)};
        case 14: return Propose{any_points(script)};
        case 15: return Select{any_point(script)};
        case 16: return Offer{.kind = OfferKind::rematch, .level = script.below(10)};
        default: return Place{any_point(script)};
    }
}

/// Blind choices would seldom get through an opening's zones and proposals.
RoomAction action_on_turn(Script& script, const RoomState& state) {
    if (!state.turn() || !state.game->in_opening() || script.one_in(4)) return any_action(script);
    test::Rng rng(script.below(256));
    return command_for(bench::random_opening_action(*state.game, rng), *state.game);
}

Millis any_pause(Script& script) {
    const int roll = script.below(128);
    if (roll == 127) return std::chrono::days(1);
    return Millis{roll >= 112 ? 3000 : 10};
}

/// A room, and a client that folds what it broadcasts.
class WatchedRoom {
public:
    WatchedRoom(const Settings& settings, const RoomPolicy& policy)
        : room_("R", settings, grace, policy), folded_(room_.state()) {
        name_games();
    }

    void step(Script& script) {
        now_ += any_pause(script);
        hear(room_.wake(now_));
        require(room_.next_wake().value_or(Instant::max()) > now_);
        const Decision decision = decide(script);
        if (const auto* broadcast = std::get_if<Broadcast>(&decision)) hear(*broadcast);
        require(folded_ == room_.state());
    }

    void finish() {
        hear(Broadcast{snapshot_of(room_.state())});
        require(load_stored_room(stored_room_json(room_.state())) == folded_);
    }

private:
    Decision decide(Script& script) {
        const RoomState& state = room_.state();
        const Seat seat = any_seat(script);
        switch (script.below(20)) {
            case 0:
            case 1: return sit(script, seat);
            case 2: return change_presence(script, seat);
            case 3: return restart(script);
            case 4:
            case 5:
            case 6: return room_.handle({seat, ""}, any_action(script), now_);
            default:
                return room_.handle({state.prompt().turn, ""}, action_on_turn(script, state), now_);
        }
    }

    Decision sit(Script& script, Seat seat) {
        hear(room_.make_room(now_));
        const Newcomer newcomer{"", PlayerKind::person, script.one_in(2)};
        return room_.sit_at(room_.state().free_seat().value_or(seat), newcomer, now_);
    }

    Broadcast change_presence(Script& script, Seat seat) {
        if (std::ranges::count(room_.state().non_computer_seats(), seat) == 0) return {};
        if (script.one_in(8)) return room_.forget(seat, now_);
        if (room_.state().player(seat)->presence == Presence::connected)
            return room_.disconnect(seat, now_);
        const bool has_key = script.one_in(2);
        return room_.reconnect(seat, now_, script.one_in(2) ? "Ann" : "", has_key);
    }

    /// Only the stored form is left. Over days, the time runs on meanwhile.
    Broadcast restart(Script& script) {
        room_ = Room(load_stored_room(stored_room_json(room_.state())), grace);
        name_games();
        if (room_.state().settings.days) return room_.reopen_after(any_pause(script), now_);
        return room_.reopen(now_);
    }

    void hear(const Broadcast& broadcast) {
        for (const Message& sent : broadcast) {
            const Message heard = parse_message(to_json(sent)).value();
            if (const auto* numbered = std::get_if<NumberedEvent>(&heard))
                apply(folded_, *numbered);
            if (const auto* snapshot = std::get_if<Snapshot>(&heard))
                require(restore(*snapshot) == folded_);
        }
    }

    void name_games() {
        room_.name_games_with([this] { return std::to_string(++games_); });
    }

    Room room_;
    RoomState folded_;
    Instant now_;
    int games_ = 0;
};

void try_bytes(std::string_view bytes) {
    Script script(bytes);
    const Settings settings = any_settings(script);
    const RoomPolicy policy = any_policy(script);
    if (check(settings, policy)) return;
    WatchedRoom room(settings, policy);
    while (!script.ended()) room.step(script);
    room.finish();
}

}  // namespace
}  // namespace gomoku::fuzz

GOMOKU_FUZZ(gomoku::fuzz::try_bytes)
