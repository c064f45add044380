#include "support/catch.hpp"
#include "support/room_fixture.hpp"

namespace gomoku::test {
namespace {

using namespace command;

TEST_CASE("a draw needs everyone who is still playing", "[room]") {
    RoomFixture table({.seats = 3});
    table.act(ann, Offer{OfferKind::draw});
    CHECK(table.act(ann, Accept{OfferKind::draw}) == "no_offer");
    table.act(bo, Accept{OfferKind::draw});
    CHECK_FALSE(table.state().result);
    table.act(cy, Offer{OfferKind::draw});
    CHECK(table.state().result == Result{std::nullopt, EndReason::draw});
    CHECK(table.state().player(bo)->draws == 1);
}

TEST_CASE("a draw offer outlasts its maker's move, but not the opponent's", "[room]") {
    RoomFixture table;
    table.act(ann, Offer{OfferKind::draw});
    table.play("h8");
    CHECK(table.state().offer);
    table.play("h9");
    CHECK(table.act(bo, Accept{OfferKind::draw}) == "no_offer");
}

TEST_CASE("an agreed take-back lifts the asker's move and every reply to it", "[room]") {
    RoomFixture table({.seats = 3});
    table.play("a1 b1 c1 d1");
    table.act(bo, Offer{OfferKind::undo});
    table.act(ann, Accept{OfferKind::undo});
    CHECK(table.state().ply() == 4);
    table.act(cy, Accept{OfferKind::undo});
    CHECK(table.state().ply() == 1);
    CHECK(table.turn() == bo);
    CHECK(table.state().player(bo)->free_undo);
}

TEST_CASE("one refusal ends an offer", "[room]") {
    RoomFixture table;
    table.play("a1 b1");
    table.act(ann, Offer{OfferKind::undo});
    CHECK(table.act(bo, Offer{OfferKind::undo}) == "cannot_offer");
    CHECK(table.act(bo, Decline{OfferKind::undo}) == "ok");
    CHECK(table.act(bo, Accept{OfferKind::undo}) == "no_offer");
    CHECK(table.state().ply() == 2);
}

TEST_CASE("a take-back that crosses a move changes neither board nor clocks", "[room]") {
    RoomFixture table({.clock = TimeControl{60s, 2s}});
    table.play("a1 b1");
    table.act(ann, Offer{OfferKind::undo, 2});
    table.play("c1");
    const RoomState before = table.state();
    CHECK(table.act(bo, Accept{OfferKind::undo, 2}) == "no_offer");
    CHECK(table.act(bo, Offer{OfferKind::undo, 2}) == "stale");
    CHECK(table.state() == before);
    table.act(ann, Offer{OfferKind::undo, 3});
    CHECK(table.act(bo, Accept{OfferKind::undo, 2}) == "stale");
}

TEST_CASE("a rematch rotates the colours, keeps the score and renews the take-back", "[room]") {
    RoomFixture table({.seats = 3});
    CHECK(table.act(ann, Offer{OfferKind::rematch}) == "cannot_offer");
    table.play("a1");
    table.act(ann, Undo{});
    table.act(bo, Resign{});
    table.act(cy, Resign{});
    for (const Seat seat : {bo, ann, cy}) CHECK(table.act(seat, Offer{OfferKind::rematch}) == "ok");
    CHECK(table.state().game->order() == std::vector{bo, cy, ann});
    CHECK(table.state().player(ann)->wins == 1);
    CHECK(table.state().player(ann)->free_undo);
}

TEST_CASE("a rematch needs someone to play", "[room]") {
    RoomFixture table;
    table.act(bo, Leave{});
    CHECK(table.act(ann, Offer{OfferKind::rematch}) == "cannot_offer");
}

}  // namespace
}  // namespace gomoku::test
