#include "support/catch.hpp"
#include "support/room_fixture.hpp"

namespace gomoku::test {
namespace {

using namespace command;

TEST_CASE("a move is refused with the first code that applies", "[room]") {
    RoomFixture table({.rule = Rule::renju}, 1);
    const Place hopeless{{99, 99}, 50};
    CHECK(table.act(std::nullopt, hopeless) == "not_seated");
    CHECK(table.act(ann, hopeless) == "not_started");
    table.sit();
    table.play("h8 a1 i8 a3 g7 a5 g6 o1");
    CHECK(table.act(bo, hopeless) == "stale");
    CHECK(table.act(bo, Place{{99, 99}, 8}) == "not_your_turn");
    CHECK(table.act(ann, Place{{99, 99}}) == "off_board");
    CHECK(table.act(ann, Place{{7, 7}}) == "occupied");
    CHECK(table.act(ann, Place{{6, 7}}) == "forbidden");
    CHECK(table.act(ann, Resign{}) == "ok");
    CHECK(table.act(bo, hopeless) == "game_over");
}

TEST_CASE("each player has one free take-back, before the reply", "[room]") {
    RoomFixture table;
    CHECK(table.act(ann, Undo{}) == "cannot_undo");
    table.play("h8");
    CHECK(table.act(bo, Undo{}) == "cannot_undo");
    CHECK(table.act(ann, Undo{}) == "ok");
    CHECK(table.turn() == ann);
    table.play("h9");
    CHECK(table.act(ann, Undo{}) == "cannot_undo");
    table.play("a1 a2");
    CHECK(table.act(bo, Undo{}) == "cannot_undo");
    table.play("a3");
    CHECK(table.act(bo, Undo{}) == "ok");
}

TEST_CASE("leaving during play resigns", "[room]") {
    RoomFixture table;
    table.act(bo, Leave{});
    CHECK(table.state().result == Result{ann, EndReason::resign});
}

TEST_CASE("a dropped player keeps the seat for the grace period, and may then be claimed against",
          "[room]") {
    RoomFixture table;
    table.room.disconnect(bo, table.now);
    table.pass_time(grace - 1ms);
    table.room.reconnect(bo, table.now);
    CHECK_FALSE(table.room.next_wake());
    table.room.disconnect(bo, table.now);
    CHECK(table.room.next_wake() == table.now + grace);
    table.pass_time(grace);
    CHECK(table.act(ann, command::Claim{}) == "ok");
    CHECK(table.state().result == Result{ann, EndReason::abandoned});
}

TEST_CASE("three seats play on 19×19, and a fourth comer is turned away", "[room]") {
    RoomFixture table({.seats = 3});
    CHECK(table.state().game->board().size() == 19);
    CHECK(table.state().game->colour_of(cy) == Colour::red);
    CHECK(table.sit() == "room_full");
    table.play("a1 a3 a5 b1 b3 b5 c1 c3 c5 d1 d3 d5 s1 s3 e5");
    CHECK(table.state().result->winner == cy);
}

TEST_CASE("when one of three resigns the others play on", "[room]") {
    RoomFixture table({.seats = 3});
    table.play("a1");
    table.act(bo, Resign{});
    CHECK(table.turn() == cy);
    CHECK(table.act(bo, Resign{}) == "not_playing");
    table.play("b1 c1");
    CHECK(table.turn() == cy);
    table.act(ann, Resign{});
    CHECK(table.state().result == Result{cy, EndReason::resign});
}

TEST_CASE("only the creator may start with two, and the third seat then stays shut", "[room]") {
    RoomFixture table({.seats = 3}, 1);
    CHECK(table.act(ann, Start{}) == "too_few_players");
    table.sit();
    CHECK(table.act(bo, Start{}) == "not_creator");
    CHECK(table.act(ann, Start{}) == "ok");
    table.play("a1 b1");
    CHECK(table.turn() == ann);
    CHECK(table.sit() == "room_full");
    table.act(ann, Resign{});
    CHECK(table.sit() == "room_full");
}

TEST_CASE("the creator may remove someone until the first stone", "[room]") {
    RoomFixture table;
    CHECK(table.act(bo, Remove{ann}) == "not_creator");
    CHECK(table.act(ann, Remove{ann}) == "bad_seat");
    CHECK(table.act(ann, Remove{bo}) == "ok");
    CHECK(table.state().status() == Status::waiting);
    table.sit();
    table.play("h8");
    CHECK(table.act(ann, Remove{bo}) == "already_started");
}

TEST_CASE("the creator's powers pass on when the creator leaves", "[room]") {
    RoomFixture table({.seats = 3}, 2);
    table.act(ann, Leave{});
    CHECK(table.act(bo, SetChat{false}) == "ok");
    CHECK(table.act(std::nullopt, Chat{"hello"}) == "chat_off");
}

TEST_CASE("a newcomer may take the seat of someone who left a finished game", "[room]") {
    RoomFixture table;
    table.play("h8");
    table.act(ann, Leave{});
    CHECK(table.sit() == "ok");
    CHECK(table.state().status() == Status::playing);
    CHECK(table.state().ply() == 0);
    CHECK_FALSE(table.state().has_score());
}

}  // namespace
}  // namespace gomoku::test
