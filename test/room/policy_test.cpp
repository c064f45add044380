#include "gomoku/room/permitted.hpp"

#include "support/catch.hpp"
#include "support/room_fixture.hpp"

namespace gomoku::test {
namespace {

std::string sit_reserved(RoomFixture& room, Seat seat) {
    return RoomFixture::code_of(room.room.sit_at(seat, {}, room.now));
}

TEST_CASE("a reserved seat goes to nobody else, and play waits for it", "[room]") {
    RoomFixture room({.seats = 3}, 0, {.reserved = {ann, cy}});
    CHECK(room.sit() == "ok");
    CHECK(room.state().seats_held() == std::vector{bo});
    CHECK(room.sit() == "room_full");
    CHECK(room.act(bo, command::AddComputer{}) == "not_allowed");
    CHECK(sit_reserved(room, bo) == "bad_token");
    CHECK(sit_reserved(room, cy) == "ok");
    CHECK(room.state().status() == Status::waiting);
    CHECK(sit_reserved(room, ann) == "ok");
    CHECK(room.turn() == ann);
}

TEST_CASE("a reserved seat may be left and taken again, until its game has been played", "[room]") {
    RoomFixture room({}, 0, {.reserved = {ann, bo}});
    sit_reserved(room, ann);
    room.act(ann, command::Leave{});
    CHECK(sit_reserved(room, ann) == "ok");
    sit_reserved(room, bo);
    room.act(ann, command::Leave{});
    CHECK(sit_reserved(room, ann) == "bad_token");
    CHECK(room.sit() == "room_full");
    CHECK(room.state().result->winner == bo);
}

TEST_CASE("the policy's opener opens the first game, and a rematch rotates from there", "[room]") {
    RoomFixture room({.seats = 3}, 3, {.opener = bo});
    CHECK(room.state().game->order() == std::vector{bo, cy, ann});
    for (const Seat seat : {ann, bo}) room.act(seat, command::Resign{});
    for (const Seat seat : {ann, bo, cy}) room.act(seat, command::Offer{OfferKind::rematch});
    CHECK(room.turn() == cy);
}

TEST_CASE("the creator, the next seat or any seat opens, as the settings say", "[room]") {
    CHECK(RoomFixture({.opener = Opener::creator}).turn() == ann);
    CHECK(RoomFixture({.seats = 3, .opener = Opener::other}).state().game->order() ==
          std::vector{bo, cy, ann});
    CHECK(RoomFixture({.opener = Opener::other}, 2, {.opener = ann}).turn() == ann);

    RoomFixture inherited({.seats = 3, .opener = Opener::creator}, 2);
    inherited.act(ann, command::Leave{});
    inherited.sit();
    inherited.sit();
    CHECK(inherited.turn() == bo);

    int opened = 0;
    for (int game = 0; game < 200; ++game) {
        RoomFixture room({.opener = Opener::random}, 1);
        room.room.name_games_with([game] { return "G" + std::to_string(game); });
        room.sit();
        opened += room.turn() == ann ? 1 : 0;
    }
    CHECK((opened > 70 && opened < 130));
}

TEST_CASE("no level is set in a game between people", "[room]") {
    RoomFixture room;
    room.act(ann, command::Resign{});
    CHECK(room.act(ann, command::Offer{.kind = OfferKind::rematch, .level = 4}) == "not_allowed");
}

TEST_CASE("a state says what is left of a grace period, and why each point is forbidden",
          "[room]") {
    RoomFixture room({.rule = Rule::renju});
    room.play("h8 a1 i8 a3 j9 a5 j10 a7");
    CHECK(foul_names(room.state(), room.state().prompt()) ==
          std::vector<std::string>{"double_three"});
    CHECK(room.room.snapshot(room.now).grace.empty());
    room.room.disconnect(bo, room.now);
    room.pass_time(20s);
    CHECK(room.room.snapshot(room.now).grace == std::vector<std::optional<Millis>>{{}, 40s});
}

TEST_CASE("what the policy bars is neither permitted nor done", "[room]") {
    using Names = std::vector<std::string>;
    RoomFixture room({}, 2, {.take_backs = false, .rematches = false, .creator_powers = false});
    CHECK(room.act(ann, command::Remove{bo}) == "not_allowed");
    room.play("h8");
    CHECK(permitted(room.state(), ann) == Names{"chat", "resign", "offer_draw"});
    CHECK(room.act(ann, command::Undo{}) == "not_allowed");
    room.act(ann, command::Resign{});
    CHECK(room.act(bo, command::Offer{OfferKind::rematch}) == "not_allowed");
    CHECK(restore(snapshot_of(room.state())) == room.state());

    CHECK(RoomFixture({}, 2, {.draws = false}).act(ann, command::Offer{}) == "not_allowed");
}

TEST_CASE("a policy must fit its room", "[room]") {
    CHECK(check({}, {.reserved = {cy}}) == refusal::bad_seat());
    CHECK(check({}, {.opener = cy}) == refusal::bad_seat());
    CHECK(check({.computers = 1}, {.reserved = {ann}}) == refusal::bad_computers());
    CHECK_FALSE(check({.seats = 3}, {.reserved = {cy}, .opener = cy}));
}

}  // namespace
}  // namespace gomoku::test
