#include "support/catch.hpp"
#include "support/hall.hpp"

namespace gomoku::test {
namespace {

TEST_CASE("a computer answers, and grants take-backs and rematches but not an early draw",
          "[relay]") {
    Hall hall;
    const auto ann = hall.arrive(create_with(R"("computers":1,"level":4)"));
    CHECK(ann->heard.back().at("status") == "playing");
    CHECK(ann->heard.back().at("players").at(1).at("level") == 4);
    hall.say(ann, centre);
    REQUIRE(hall.await(*ann, "moved moved "));
    hall.say(ann, R"({"type":"offer","kind":"undo"})");
    REQUIRE(hall.await(*ann, "accepted undone "));
    CHECK(ann->heard.back().at("moves") == json("[]"));
    hall.say(ann, R"({"type":"offer","kind":"draw"})");
    REQUIRE(hall.await(*ann, "declined "));
    hall.say(ann, R"({"type":"resign"})");
    hall.say(ann, R"({"type":"offer","kind":"rematch"})");
    REQUIRE(hall.await(*ann, "started state moved "));

    hall.say(ann, R"({"type":"leave"})");
    CHECK(hall.lobby.room_count() == 0);
    CHECK(hall.metrics.computers == 0);
}

TEST_CASE("a search that a take-back has outdated is dropped", "[relay]") {
    Hall hall;
    const auto ann = hall.arrive(create_with(R"("computers":1,"level":4)"));
    hall.say(ann, R"({"type":"move","x":1,"y":1})");
    hall.run_posted();
    // The same number of moves again, so that only the position tells the two apart.
    hall.say(ann, R"({"type":"undo"})");
    hall.say(ann, R"({"type":"move","x":13,"y":13})");
    REQUIRE(hall.await(*ann, "undone moved moved "));
    CHECK(ann->heard.back().at("x").as_int64() >= 10);
}

TEST_CASE("a position that comes straight back, within one commit, is still answered", "[relay]") {
    Hall hall;
    const auto ann = hall.arrive(create_with(R"("computers":1)"));
    hall.say(ann, centre);
    hall.run_posted();
    hall.journal.holding = true;
    hall.say(ann, R"({"type":"undo"})");
    REQUIRE(eventually([&] { return hall.run_posted(); }));
    hall.say(ann, centre);
    hall.journal.holding = false;
    hall.journal.complete();
    CHECK(hall.await(*ann, "undone moved moved "));
}

TEST_CASE("a game that is left to the computers is ended and archived", "[relay]") {
    Hall hall;
    hall.say(hall.arrive(create_with(R"("seats":3,"computers":2)")), R"({"type":"leave"})");
    CHECK(hall.metrics.games == 1);
}

TEST_CASE("computers take the last seats, at creation or when the creator asks", "[relay]") {
    Hall hall;
    const auto ann = hall.arrive(create_with(R"("seats":3,"computers":1)"));
    CHECK(ann->heard.back().at("players").at(1).is_null());
    CHECK(ann->heard.back().at("players").at(2).at("kind") == "computer");
    hall.say(ann, R"({"type":"add_computer","level":9})");
    CHECK(ann->heard.back().at("code") == "bad_settings");
    hall.say(ann, R"({"type":"add_computer","level":1})");
    hall.say(ann, centre);
    REQUIRE(hall.await(*ann, "moved moved moved "));
    CHECK(ann->heard.back().at("colour") == "red");
}

TEST_CASE("a computer takes over from one of three who does not come back", "[relay]") {
    Hall hall;
    const auto ann = hall.arrive(create_with(R"("seats":3)"));
    const auto bo = hall.arrive(join);
    hall.arrive(join);
    hall.lobby.disconnect(ann);
    hall.pass_time(60s);
    REQUIRE(hall.await(*bo, "overdue taken_over moved "));
    CHECK(bo->heard.back().at("seat") == 0);
    CHECK(hall.arrive(ann->resume())->heard.back().at("code") == "bad_token");
}

TEST_CASE("past the cap a computer is refused, until one is free", "[relay]") {
    Hall hall({.max_computers = 1});
    const std::string wanted = R"({"type":"create","settings":{"computers":1}})";
    const auto ann = hall.arrive(wanted);
    CHECK(hall.arrive(wanted)->heard.back().at("code") == "too_many_computers");
    const auto bo = hall.arrive(create);
    hall.say(bo, R"({"type":"add_computer"})");
    CHECK(bo->heard.back().at("code") == "too_many_computers");
    hall.say(ann, R"({"type":"leave"})");
    hall.say(bo, R"({"type":"add_computer"})");
    CHECK(bo->heard.back().at("status") == "playing");
}

}  // namespace
}  // namespace gomoku::test
