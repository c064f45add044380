#include "support/catch.hpp"
#include "support/lobby_fixture.hpp"

namespace gomoku::test {
namespace {

TEST_CASE("a computer answers, and grants take-backs and rematches but not an early draw",
          "[relay]") {
    LobbyFixture relay;
    const auto ann = relay.arrive(create_with(R"("computers":1,"level":4)"));
    CHECK(ann->heard.back().at("status") == "playing");
    CHECK(ann->heard.back().at("players").at(1).at("level") == 4);
    relay.say(ann, centre);
    REQUIRE(relay.await(*ann, "moved moved "));
    relay.say(ann, R"({"type":"offer","kind":"undo"})");
    REQUIRE(relay.await(*ann, "accepted undone "));
    CHECK(ann->heard.back().at("moves") == json("[]"));
    relay.say(ann, R"({"type":"offer","kind":"draw"})");
    REQUIRE(relay.await(*ann, "declined "));
    relay.say(ann, R"({"type":"resign"})");
    relay.say(ann, R"({"type":"offer","kind":"rematch"})");
    REQUIRE(relay.await(*ann, "started state moved "));

    relay.say(ann, R"({"type":"leave"})");
    CHECK(relay.lobby.room_count() == 0);
    CHECK(relay.metrics.computers == 0);
}

TEST_CASE("a hint names the winning point, once however often it is asked for", "[relay]") {
    LobbyFixture relay;
    const auto ann = relay.arrive(in_version_2(create_with(
        R"("computers":1,"start_from":[[0,0],[4,0],[1,0],[9,9],[2,0],[9,3],[3,0],[3,9],)"
        R"([0,1],[12,12],[0,2],[12,6],[0,3],[6,12]])")));
    for (int i = 0; i < 3; ++i) relay.say(ann, R"({"type":"hint"})");
    REQUIRE(relay.await(*ann, "state hint "));
    CHECK(ann->heard.back() == json(R"({"type":"hint","ply":14,"x":0,"y":4})"));
}

TEST_CASE("a set-up position is for version 2, and is tried again with the same side", "[relay]") {
    LobbyFixture relay;
    const std::string opening = create_with(
        R"("computers":1,"level":5,"public":true,)"
        R"("position":{"black":[[0,9]],"white":[[0,0],[1,0],[2,0],[3,0]],"to_move":"white"})");
    CHECK(relay.arrive(opening)->last("error").at("code") == "upgrade_needed");
    const auto ann = relay.arrive(in_version_2(opening));
    CHECK(relay.arrive(watch)->last("error").at("code") == "upgrade_needed");
    CHECK(relay.arrive(R"({"type":"list"})")->last("rooms").at("rooms") == json("[]"));
    relay.say(ann, R"({"type":"hint"})");
    REQUIRE(relay.await(*ann, "hint "));
    CHECK(ann->heard.back() == json(R"({"type":"hint","ply":0,"x":4,"y":0})"));

    relay.say(ann, centre);
    REQUIRE(relay.await(*ann, "moved moved "));
    CHECK(ann->heard.back().at("x") == 4);
    relay.say(ann, R"({"type":"offer","kind":"undo"})");
    REQUIRE(relay.await(*ann, "undone "));
    relay.say(ann, R"({"type":"move","x":4,"y":0})");
    CHECK(ann->last("over").at("winner") == 0);
    relay.say(ann, R"({"type":"offer","kind":"rematch","level":8})");
    REQUIRE(relay.await(*ann, "started state "));
    CHECK(ann->heard.back().at("turn") == 0);
    CHECK(ann->heard.back().at("colours") == json(R"(["white","black"])"));
}

TEST_CASE("nobody gets a hint against a person, out of turn or from the side", "[relay]") {
    LobbyFixture relay;
    const auto refusal_of = [&](const std::shared_ptr<Recorder>& who) {
        relay.say(who, R"({"type":"hint"})");
        return who->heard.back().at("code");
    };
    const auto ann = relay.arrive(in_version_2(create_with(R"("seats":3,"computers":1)")));
    CHECK(refusal_of(ann) == "not_started");
    const auto bo = relay.arrive(join);
    CHECK(refusal_of(ann) == "not_allowed");
    CHECK(refusal_of(relay.arrive(in_version_2(watch))) == "not_seated");
    const auto cy = relay.arrive(
        R"({"type":"create","version":2,"settings":{"computers":1,"opener":"other"}})");
    CHECK(refusal_of(cy) == "not_your_turn");
}

TEST_CASE("a rematch may change the computer's level, and the score then begins again", "[relay]") {
    LobbyFixture relay;
    const auto ann = relay.arrive(create_with(R"("computers":1,"level":2)"));
    const auto computer_after_rematch_at = [&](const std::string& level) {
        relay.say(ann, R"({"type":"resign"})");
        relay.say(ann, R"({"type":"offer","kind":"rematch","level":9})");
        CHECK(ann->heard.back().at("code") == "bad_settings");
        ann->heard.clear();
        relay.say(ann, R"({"type":"offer","kind":"rematch","level":)" + level + "}");
        REQUIRE(eventually([&] {
            relay.run_posted();
            return ann->types().find("started state") != std::string::npos;
        }));
        return ann->last("state").at("players").at(1);
    };
    CHECK(computer_after_rematch_at("2").at("wins") == 1);
    const auto stronger = computer_after_rematch_at("5");
    CHECK(stronger.at("level") == 5);
    CHECK(stronger.at("wins") == 0);
}

TEST_CASE("a search that a take-back has outdated is dropped", "[relay]") {
    LobbyFixture relay;
    const auto ann = relay.arrive(create_with(R"("computers":1,"level":4)"));
    relay.say(ann, R"({"type":"move","x":1,"y":1})");
    relay.run_posted();
    // The same number of moves again, so that only the position tells the two apart.
    relay.say(ann, R"({"type":"undo"})");
    relay.say(ann, R"({"type":"move","x":13,"y":13})");
    REQUIRE(relay.await(*ann, "undone moved moved "));
    CHECK(ann->heard.back().at("x").as_int64() >= 10);
}

TEST_CASE("a position that comes straight back, within one commit, is still answered", "[relay]") {
    LobbyFixture relay;
    const auto ann = relay.arrive(create_with(R"("computers":1)"));
    relay.say(ann, centre);
    relay.run_posted();
    relay.journal.holding = true;
    relay.say(ann, R"({"type":"undo"})");
    REQUIRE(eventually([&] { return relay.run_posted(); }));
    relay.say(ann, centre);
    relay.journal.holding = false;
    relay.journal.complete();
    CHECK(relay.await(*ann, "undone moved moved "));
}

TEST_CASE("a game that is left to the computers is ended and archived", "[relay]") {
    LobbyFixture relay;
    const auto ann = relay.arrive(create_with(R"("seats":3,"computers":2)"));
    relay.say(ann, centre);
    relay.say(ann, R"({"type":"leave"})");
    CHECK(relay.metrics.games == 1);
}

TEST_CASE("computers take the last seats, at creation or when the creator asks", "[relay]") {
    LobbyFixture relay;
    const auto ann = relay.arrive(create_with(R"("seats":3,"computers":1)"));
    CHECK(ann->heard.back().at("players").at(1).is_null());
    CHECK(ann->heard.back().at("players").at(2).at("kind") == "computer");
    relay.say(ann, R"({"type":"add_computer","level":9})");
    CHECK(ann->heard.back().at("code") == "bad_settings");
    relay.say(ann, R"({"type":"add_computer","level":1})");
    relay.say(ann, centre);
    REQUIRE(relay.await(*ann, "moved moved moved "));
    CHECK(ann->heard.back().at("colour") == "red");
}

TEST_CASE("a computer takes over from one of three who does not come back", "[relay]") {
    LobbyFixture relay;
    const auto ann = relay.arrive(create_with(R"("seats":3)"));
    const auto bo = relay.arrive(join);
    relay.arrive(join);
    relay.lobby.disconnect(ann);
    relay.pass_time(60s);
    REQUIRE(relay.await(*bo, "overdue taken_over moved "));
    CHECK(bo->heard.back().at("seat") == 0);
    CHECK(relay.arrive(ann->resume())->heard.back().at("code") == "bad_token");
}

TEST_CASE("past the cap a computer is refused, until one is free", "[relay]") {
    LobbyFixture relay({.max_computers = 1});
    const std::string wanted = R"({"type":"create","settings":{"computers":1}})";
    const auto ann = relay.arrive(wanted);
    CHECK(relay.arrive(wanted)->heard.back().at("code") == "too_many_computers");
    const auto bo = relay.arrive(create);
    relay.say(bo, R"({"type":"add_computer"})");
    CHECK(bo->heard.back().at("code") == "too_many_computers");
    relay.say(ann, R"({"type":"leave"})");
    relay.say(bo, R"({"type":"add_computer"})");
    CHECK(bo->heard.back().at("status") == "playing");
}

}  // namespace
}  // namespace gomoku::test
