#include "support/catch.hpp"
#include "support/room_fixture.hpp"

namespace gomoku::test {
namespace {

using namespace command;
using Clocks = std::vector<Millis>;

const Settings timed{.clock = TimeControl{60s, 2s}};

TEST_CASE("a turn costs its time less the lag allowance, and earns the increment", "[room]") {
    RoomFixture table(timed);
    table.pass_time(10s + lag_allowance);
    table.play("h8");
    table.pass_time(lag_allowance / 2);
    table.play("h9");
    CHECK(table.state().clocks == Clocks{52s, 62s});
    table.pass_time(3s);
    CHECK(table.room.snapshot(table.now).clocks == Clocks{49s, 62s});
}

TEST_CASE("the game ends on time even if the player has vanished", "[room]") {
    RoomFixture table({.clock = TimeControl{5s}});
    table.room.disconnect(ann, table.now);
    CHECK(table.room.next_wake() == table.now + 5s + lag_allowance);
    table.pass_time(5s + lag_allowance - 1ms);
    CHECK_FALSE(table.state().result);
    table.pass_time(1ms);
    CHECK(table.state().result == Result{bo, EndReason::time});
    CHECK(table.state().clocks == Clocks{0s, 5s});
}

TEST_CASE("chat and offers do not restart a clock", "[room]") {
    RoomFixture table(timed);
    const auto flag = table.room.next_wake();
    table.pass_time(5s);
    table.act(ann, Offer{OfferKind::draw});
    table.act(bo, Decline{OfferKind::draw});
    table.act(ann, Chat{"hm"});
    CHECK(table.room.next_wake() == flag);
}

TEST_CASE("a take-back returns the increment, but not the time that the move took", "[room]") {
    RoomFixture table(timed);
    table.pass_time(10s + lag_allowance);
    table.play("h8");
    table.pass_time(30s);
    table.act(ann, Undo{});
    CHECK(table.state().clocks == Clocks{50s, 60s});
}

TEST_CASE("a take-back alone never runs a clock out", "[room]") {
    RoomFixture table(timed);
    table.pass_time(60s);
    table.play("h8");
    table.act(ann, Undo{});
    CHECK(table.state().clocks == Clocks{1s, 60s});
}

TEST_CASE("one of three who runs out of time is out, and the next clock starts", "[room]") {
    RoomFixture table({.seats = 3, .clock = TimeControl{5s}});
    table.pass_time(6s);
    CHECK(table.turn() == bo);
    CHECK(table.state().clocks == Clocks{0s, 5s, 5s});
    table.pass_time(6s);
    CHECK(table.state().result == Result{cy, EndReason::time});
}

TEST_CASE("in every branch of Swap2 the turn, the clocks and the result follow the player",
          "[room]") {
    const bool two_more = GENERATE(false, true);
    const Option taken = GENERATE(Option::black, Option::white);
    const bool ends_on_time = GENERATE(false, true);
    CAPTURE(two_more, taken, ends_on_time);

    RoomFixture table({.opening = Opening::swap2, .clock = TimeControl{60s}});
    Clocks expected{60s, 60s};
    const auto takes_a_second = [&](Seat seat, const Action& action) {
        REQUIRE(table.turn() == seat);
        table.pass_time(1s + lag_allowance);
        REQUIRE(table.act(seat, action) == "ok");
        expected[seat.index] -= 1s;
        REQUIRE(table.state().clocks == expected);
    };
    for (const int x : {0, 2, 4}) takes_a_second(ann, Place{{x, 0}});
    CHECK(table.act(bo, Place{{9, 9}}) == "choice_wanted");
    if (two_more) {
        takes_a_second(bo, Choose{Option::place_two});
        for (const int x : {6, 8}) takes_a_second(bo, Place{{x, 0}});
        CHECK(table.act(ann, Choose{Option::place_two}) == "bad_choice");
    }
    const Seat chooser = two_more ? ann : bo;
    const Seat other = two_more ? bo : ann;
    CHECK_FALSE(table.state().game->colour_of(chooser));
    takes_a_second(chooser, Choose{taken});
    CHECK(table.act(other, Undo{}) == "cannot_undo");

    const Seat white = taken == Option::white ? chooser : other;
    const Seat black = taken == Option::white ? other : chooser;
    CHECK(table.state().game->colour_of(black) == Colour::black);
    CHECK(table.state().turn()->stone == Colour::white);
    for (int x = 0; x < 4; ++x) {
        takes_a_second(white, Place{{x, 5}});
        takes_a_second(black, Place{{x, 7}});
    }
    if (ends_on_time) {
        table.pass_time(61s);
    } else {
        takes_a_second(white, Place{{4, 5}});
    }
    CHECK(table.state().result->winner == (ends_on_time ? black : white));
}

}  // namespace
}  // namespace gomoku::test
