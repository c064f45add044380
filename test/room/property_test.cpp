#include <algorithm>
#include <set>

#include "gomoku/protocol/json.hpp"
#include "gomoku/room/objection.hpp"
#include "gomoku/room/stored_room.hpp"

#include "../../bench/random_opening.hpp"
#include "support/catch.hpp"
#include "support/rng.hpp"
#include "support/room_fixture.hpp"

namespace gomoku::test {
namespace {

using namespace command;

Settings random_settings(Rng& rng, std::optional<Opening> opening) {
    for (;;) {
        Settings settings{.size = opening ? 9 : rng.between(5, 9),
                          .rule = rng.pick(all_of<Rule>()),
                          .opening = opening.value_or(rng.pick(all_of<Opening>())),
                          .seats = rng.between(2, 3)};
        if (rng.one_in(2))
            settings.clock = TimeControl{Millis{rng.between(1, 40'000)}, Millis{rng.below(500)}};
        if (rng.one_in(4)) settings.days = 1;
        if (!check(settings)) return settings;
    }
}

/// Mostly what the step asks for; otherwise another step's answer, or a take-back.
RoomAction random_opening_command(Rng& rng, const RoomState& state) {
    if (!rng.one_in(3))
        return command_for(bench::random_opening_action(*state.game, rng), *state.game);
    const auto any_point = [&] { return Point{rng.between(-1, 9), rng.below(9)}; };
    const Point point = any_point();
    return rng.pick(std::vector<RoomAction>{
        Declare{rng.between(-1, 22)}, Propose{{point, rng.one_in(2) ? point : any_point()}},
        Select{point}, Undo{}, Offer{OfferKind::undo}, Accept{OfferKind::undo}});
}

RoomAction random_action(Rng& rng, const RoomState& state) {
    if (state.turn() && state.game->in_opening() && !rng.one_in(4))
        return random_opening_command(rng, state);
    const int size = state.settings.rules().size;
    const auto ply = rng.one_in(4) ? std::optional(state.ply() - rng.below(2)) : std::nullopt;
    const OfferKind kind =
        state.offer && !rng.one_in(4) ? state.offer->kind : rng.pick(all_of<OfferKind>());
    const int roll = rng.below(400);
    const std::vector<Point> forbidden = state.prompt().ask.value_or(Ask{}).forbidden;
    if (roll < 20 && !state.seats_overdue().empty()) return Claim{};
    if (roll < 60 && !forbidden.empty()) return Place{rng.pick(forbidden)};
    if (roll < 280) return Place{{rng.between(-1, size), rng.below(size)}, ply};
    if (roll < 310) return Accept{kind, ply};
    if (roll < 330) return Choose{rng.pick(all_of<Option>())};
    if (roll < 345) return Pass{ply};
    if (roll < 360) return Offer{kind, ply};
    return rng.pick(std::vector<Action>{Undo{ply}, Undo{}, Undo{}, Decline{kind}, Decline{kind},
                                        Start{}, Start{}, AddComputer{}, Claim{}, Resign{}, Leave{},
                                        Chat{"hi"}, SetChat{rng.one_in(2)},
                                        Remove{Seat{static_cast<std::size_t>(rng.below(3))}}});
}

bool board_is_its_moves(const Game& game) {
    Board board(game.board().size());
    for (const PlayedMove& played : game.moves()) {
        if (played.move && !board.is_free(*played.move)) return false;
        if (played.move) board.place(*played.move, played.colour);
    }
    return board == game.board();
}

/// The first thing that must never be, or nothing.
std::string illegality(const RoomState& state) {
    const std::vector<Seat> held = state.seats_held();
    const auto is_held = [&](Seat seat) { return std::ranges::count(held, seat) == 1; };
    if (!state.non_computer_seats().empty() && !is_held(state.creator))
        return "the creator has gone";
    if (state.offer && !std::ranges::all_of(state.offer->agreed, is_held)) return "a ghost agrees";
    if (state.offer &&
        (state.offer->kind == OfferKind::rematch) != (state.status() == Status::over)) {
        return "an offer is out of place";
    }
    if (!state.game) {
        const bool may_wait = !state.is_full() || state.absent_player() || state.awaits_start();
        return may_wait && !state.result ? "" : "a full room waits";
    }
    if (!board_is_its_moves(*state.game)) return "the board is not its moves";
    if (state.clocks.empty() == (state.settings.clock || state.settings.days))
        return "the clocks are amiss";
    if (state.game_id.empty() != (state.result && state.ply() == 0)) return "the id is amiss";
    if (state.result) {
        const bool five = !state.game->winning_line().empty();
        const bool right = five == (state.result->reason == EndReason::five) &&
                           (!five || state.result->winner == state.game->moves().back().seat);
        return right ? "" : "the result is not the board's";
    }
    const std::vector<Seat> playing = state.seats_playing();
    if (playing.size() < 2 || !std::ranges::all_of(playing, is_held)) return "too few play";
    return state.turn() && state.game->is_active(state.turn()->seat) ? "" : "nobody is on turn";
}

/// A room, and a client that hears nothing but its events as JSON.
class Trial {
public:
    /// With an opening given, games are cut short soon after it, and crashes are common.
    Trial(unsigned seed, std::set<std::string>& seen, std::optional<Opening> opening = {})
        : rng_(seed),
          seen_(seen),
          only_openings_(opening.has_value()),
          fixture_(random_settings(rng_, opening), 0),
          folded_(fixture_.state()) {
        fixture_.room.name_games_with([this] { return std::to_string(state().seq); });
    }

    void step() {
        fixture_.now += Millis{rng_.one_in(150) ? 70'000 : rng_.below(300)};
        hear(fixture_.room.wake(fixture_.now));
        if (state().has_open_seat() && rng_.one_in(8)) {
            hear(fixture_.room.make_room(fixture_.now));
            const Newcomer newcomer{"p", PlayerKind::person, rng_.one_in(2)};
            hear(std::get<Broadcast>(
                fixture_.room.sit_at(state().free_seat().value(), newcomer, fixture_.now)));
        } else if (rng_.one_in(only_openings_ ? 15 : 300)) {
            crash();
        } else if (only_openings_ && state().ply() > 6 && state().seats_held().size() == 2) {
            begin_rematch();
        } else if (rng_.one_in(only_openings_ ? 10 : 60) && !state().seats_held().empty()) {
            note_at_step("connection");
            const Seat seat = rng_.pick(state().seats_held());
            const bool here = state().player(seat)->presence == Presence::connected;
            hear(here ? fixture_.room.disconnect(seat, fixture_.now)
                      : fixture_.room.reconnect(seat, fixture_.now));
        } else {
            send_command();
        }
        const std::string broken = illegality(state());
        CAPTURE(broken);
        REQUIRE(broken.empty());
        REQUIRE(folded_ == state());
        REQUIRE(fixture_.room.next_wake().value_or(Instant::max()) > fixture_.now);
        if (rng_.one_in(20)) {
            const Message sent = parse_message(to_json(Message(snapshot_of(state())))).value();
            REQUIRE(restore(std::get<Snapshot>(sent)) == state());
            REQUIRE(load_stored_room(stored_room_json(state())) == state());
        }
    }

private:
    const RoomState& state() const { return fixture_.state(); }

    void note_at_step(const std::string& what) {
        if (state().turn() && state().game->in_opening())
            seen_.insert(what + " at " + std::to_string(state().game->opening().history().size()));
    }

    /// Only the stored form is left, and the time that the relay was down costs nothing.
    void crash() {
        note_at_step("crash");
        const RoomState before = state();
        fixture_.room = Room(load_stored_room(stored_room_json(before)), grace);
        fixture_.room.name_games_with([this] { return std::to_string(state().seq); });
        fixture_.now += 1h;
        hear(fixture_.room.reopen(fixture_.now));
        REQUIRE(state().game == before.game);
        REQUIRE(fixture_.room.clocks(fixture_.now) == before.clocks);
    }

    void begin_rematch() {
        const Seat opener = state().game->order().front();
        for (const Seat seat : {ann, bo}) hear(fixture_.room.reconnect(seat, fixture_.now));
        if (state().ply() == 0) return;
        const auto send = [&](Seat seat, const RoomAction& action) {
            const Decision decision = fixture_.room.handle({seat, ""}, action, fixture_.now);
            if (const auto* broadcast = std::get_if<Broadcast>(&decision)) hear(*broadcast);
        };
        send(ann, Resign{});
        for (const Seat seat : {ann, bo}) send(seat, Offer{OfferKind::rematch});
        if (state().status() != Status::playing) return;
        seen_.insert("rematch");
        REQUIRE(state().game == Game(state().settings.rules(), {opener == ann ? bo : ann, opener}));
    }

    /// Whoever acts is charged for the turn and earns the increment, whatever their colour.
    void check_clocks_after_turn(Seat actor, const std::vector<Millis>& before) const {
        const auto& control = state().settings.clock;
        for (Seat seat; control && seat.index < before.size(); ++seat.index) {
            const Millis gain = state().clocks[seat.index] - before[seat.index];
            const Millis least = seat == actor ? control->increment : 0ms;
            REQUIRE(gain >= least);
            REQUIRE(gain <= least + (seat == actor ? lag_allowance : 0ms));
        }
    }

    /// A take-back gives a game that there has been, with every decision that was made.
    void check_history(const RoomState& before) {
        if (!state().game || !before.game || state().game_id != before.game_id)
            return past_.clear();
        if (state().ply() < before.ply() && state().game->retired().empty()) {
            note_at_step("take-back");
            REQUIRE(state().game->decisions() == before.game->decisions());
            REQUIRE(std::ranges::count(past_, *state().game) > 0);
        }
        if (state().game != before.game) past_.push_back(*before.game);
    }

    void send_command() {
        std::optional<Seat> seat = Seat{static_cast<std::size_t>(rng_.below(3))};
        if (rng_.one_in(2)) seat = fixture_.turn();
        if (rng_.one_in(10)) seat.reset();
        const bool regrets = only_openings_ && state().ply() > 0 && rng_.one_in(10);
        if (regrets) seat = state().game->moves().back().seat;
        const RoomState before = state();
        const auto wake_before = fixture_.room.next_wake();
        const std::vector<Millis> clocks_before = fixture_.room.clocks(fixture_.now);
        const RoomAction action = regrets ? Undo{} : random_action(rng_, before);
        const Decision decision = fixture_.room.handle({seat, ""}, action, fixture_.now);
        seen_.insert(RoomFixture::code_of(decision));
        if (const auto* broadcast = std::get_if<Broadcast>(&decision)) hear(*broadcast);
        if (!seat || std::holds_alternative<Refusal>(decision)) {
            REQUIRE(state() == before);
            REQUIRE(fixture_.room.next_wake() == wake_before);
        } else if (game_action_of(action)) {
            // Sent again, it is refused.
            REQUIRE(objection(state(), seat, command_for(*game_action_of(action), *before.game)));
            if (!before.player(*seat)->clock_waits) check_clocks_after_turn(*seat, clocks_before);
        }
        check_history(before);
    }

    void hear(const Broadcast& broadcast) {
        for (const Message& message : broadcast) {
            if (!std::holds_alternative<NumberedEvent>(message)) continue;
            const auto heard = std::get<NumberedEvent>(parse_message(to_json(message)).value());
            apply(folded_, heard);
            REQUIRE(heard.prompt.turn == folded_.prompt().turn);
            seen_.insert("event " + std::to_string(heard.event.index()));
            if (folded_.result) seen_.emplace(name_of(folded_.result->reason));
        }
    }

    Rng rng_;
    std::set<std::string>& seen_;
    bool only_openings_;
    RoomFixture fixture_;
    RoomState folded_;
    std::vector<Game> past_;
};

TEST_CASE("random commands never break a room, and its events always rebuild it", "[room]") {
    std::set<std::string> seen;
    for (unsigned seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        Trial trial(seed, seen);
        for (int step = 0; step < 500; ++step) trial.step();
    }
    // The random walk must have covered every kind of event and outcome.
    for (std::size_t kind = 0; kind < std::variant_size_v<Event>; ++kind) {
        CHECK(seen.contains("event " + std::to_string(kind)));
    }
    for (const char* outcome : {"five", "resign", "time", "draw", "abandoned", "stale", "forbidden",
                                "choice_wanted", "cannot_undo", "not_playing", "no_offer",
                                "already_started", "outside_zone", "bad_choice"}) {
        CAPTURE(outcome);
        CHECK(seen.contains(outcome));
    }
}

TEST_CASE("every step of every opening stands a crash, a lost connection and a take-back",
          "[room]") {
    const auto opening =
        static_cast<Opening>(GENERATE(range(std::size_t{1}, all_of<Opening>().size())));
    CAPTURE(name_of(opening));
    std::set<std::string> seen;
    for (unsigned seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        Trial trial(seed, seen, opening);
        for (int step = 0; step < 300; ++step) trial.step();
    }
    CHECK(seen.contains("rematch"));
    for (std::size_t index = 0; const RuleStep& step : steps_of(opening)) {
        const std::string at = " at " + std::to_string(index++);
        CAPTURE(at);
        CHECK(seen.contains("crash" + at));
        CHECK(seen.contains("connection" + at));
        if (step.kind == StepKind::stone) CHECK(seen.contains("take-back" + at));
    }
}

TEST_CASE("an event that cannot have happened is rejected, not folded", "[room]") {
    RoomState state = RoomFixture().state();
    const Event event =
        GENERATE(Event(event::Moved{Point{15, 0}, ann}), Event(event::Moved{Point{0, 0}, bo}),
                 Event(event::Started{{ann, ann}}), Event(event::Started{{ann, cy}}),
                 Event(event::Undone{ann}), Event(event::Retired{ann}), Event(event::Left{cy}),
                 Event(event::Chosen{ann}), Event(event::Accepted{ann}), Event(event::Over{{cy}}),
                 Event(event::Offered{cy}));
    CHECK_THROWS_AS(apply(state, {event, state.seq + 1}), InconsistentRoom);
    CHECK_THROWS_AS(apply(state, {event::ChatSet{}, state.seq + 2}), InconsistentRoom);
}

TEST_CASE("an offer before any game is rejected, as an event and in a state", "[room]") {
    RoomState waiting = RoomFixture({.seats = 3}, 2).state();
    Snapshot snapshot = snapshot_of(waiting);
    snapshot.offer = OpenOffer{OfferKind::rematch, ann, {ann}};
    CHECK_THROWS_AS(restore(snapshot), InconsistentRoom);
    const Event offered = event::Offered{ann, OfferKind::rematch};
    CHECK_THROWS_AS(apply(waiting, {offered, waiting.seq + 1}), InconsistentRoom);
}

}  // namespace
}  // namespace gomoku::test
