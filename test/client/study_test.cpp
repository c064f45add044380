#include "gomoku/client/analyst.hpp"
#include "gomoku/client/my_games.hpp"
#include "gomoku/records/read.hpp"
#include "gomoku/records/write.hpp"

#include "support/session_fixture.hpp"

namespace gomoku::test {
namespace {

Study study_of(const std::string& text) {
    return Study(records::read_bytes(text).records.front());
}

records::Record only_game_in(const TemporaryFolder& folder) {
    const auto files = kept_games(folder.path());
    REQUIRE(files.size() == 1);
    return records::read_file(files.front()).records.front();
}

TEST_CASE("a study follows variations, and adds and removes only its own", "[client]") {
    Study study = study_of("(;GM[4]SZ[15];B[hh](;W[ii];B[jj])(;W[gg]))");
    CHECK(study.ply() == 0);
    study.step(2);
    study.switch_variation(1);
    CHECK(study.tree().move(study.node()) == Point{6, 6});
    CHECK_FALSE(study.may_remove());
    study.return_to_main_line();
    CHECK(study.ply() == 1);

    CHECK(study.play({7, 7}) == refusal::occupied());
    CHECK_FALSE(study.play({8, 8}));
    CHECK_FALSE(study.has_unsaved_moves());
    CHECK_FALSE(study.play({0, 0}));
    CHECK(study.tree().colour(study.node()) == Colour::black);
    CHECK(study.has_unsaved_moves());
    study.remove();
    CHECK_FALSE(study.has_unsaved_moves());
    study.step(99);
    CHECK(study.tree().move(study.node()) == Point{9, 9});
}

TEST_CASE("moves tried after a result do not become part of the game", "[client]") {
    Study study = study_of("(;GM[4]SZ[15]RE[B+R];B[hh];W[hg];B[ih])");
    for (const Point point : {Point{0, 0}, Point{1, 1}}) {
        study.return_to_main_line();
        study.step(99);
        study.play(point);
        CHECK(study.ply() == 4);
    }
    const records::Record saved = study_of(write(study.record(), records::Format::sgf)).record();
    CHECK(main_moves(saved).size() == 3);
    CHECK(saved.tree.size() == 7);
}

TEST_CASE("an analyst reviews in the background, and follows the position in view", "[client]") {
    Network network;
    Study study = study_of("(;GM[4]SZ[15]AB[hh][ih][jh]AW[gh][aa][ac];B[kh];W[oo];B[lh])");
    Analyst analyst(network, study);
    analyst.start_review();
    REQUIRE(eventually([&] { return analyst.poll() && !analyst.is_reviewing(); }));
    CHECK(analyst.appraisal(1)->better.front() == Point{11, 7});

    study.step(2);
    analyst.set_live(true);
    REQUIRE(eventually([&] { return analyst.poll() && !analyst.candidates().empty(); }));
    CHECK(analyst.candidates().front().move() == Point{11, 7});
    study.step(1);
    analyst.poll();
    CHECK(analyst.candidates().empty());
    CHECK(study.play({1, 1}) == refusal::game_over());
}

TEST_CASE("a position is retried against the computer with either colour", "[client]") {
    const Study study = study_of("h8 a1 i8 a2 j8 a3 k8 a4 l8");
    for (const int plies : {2, 3}) {
        SessionFixture client(
            {Intent::share_screen, {}, "Ann", {}, study.retry_settings(plies).value()});
        client.until([&] { return client.session.inside() && client.state().ply() == plies; });
        CHECK(client.status() == (plies == 2 ? "Your turn (Black)" : "Your turn (White)"));
    }
    CHECK_FALSE(study.retry_settings(9));
    CHECK(check({.start_from = {Point{7, 7}}}) == refusal::bad_start());
    CHECK(check({.computers = 1, .start_from = {Point{7, 7}, Point{7, 7}}}) ==
          refusal::bad_start());
}

TEST_CASE("a game is kept under its final colours, for its players alone", "[client]") {
    const BackgroundRelay relay(on_loopback());
    const TemporaryFolder played;
    const TemporaryFolder watched;
    Wire bo(relay.port());
    bo.enter(R"({"type":"create","room":"TEA","name":"B]o","settings":{"opening":"swap2"}})");
    std::optional<SessionFixture> ann;
    ann.emplace(plan_for(relay.port(), "TEA"), SessionOptions{.keeps_records_in = played.path()});
    ann->enter();
    SessionFixture spectator({Intent::watch, {"127.0.0.1", relay.port()}, "", "TEA"},
                             {.keeps_records_in = watched.path()});
    spectator.enter();
    for (int x = 0; x < 3; ++x) bo.move(x, 0);
    ann->until([&] { return ann->state().ply() == 3; });
    ann->act(command::Choose{Option::black});

    SECTION("when it ends") {
        ann->act(command::Resign{});
        CHECK(only_game_in(played).result);
    }
    SECTION("when leaving gives it up") {}
    ann.reset();
    const records::Record record = only_game_in(played);
    CHECK(record.players == std::vector<std::string>{"Ann", "B]o"});
    CHECK(record.result == records::Result{Colour::white, records::Ending::resign});
    CHECK(main_moves(record).size() == 3);
    spectator.until([&] { return spectator.state().result.has_value(); });
    CHECK(kept_games(watched.path()).empty());
}

TEST_CASE("a game that an outage cuts off is kept, and only once if it is finished later",
          "[client]") {
    const TemporaryFolder data;
    const TemporaryFolder tickets;
    const TemporaryFolder played;
    const SessionOptions options{.keeps_games_in = tickets.path(),
                                 .keeps_records_in = played.path()};
    RelayOptions hosting = on_loopback();
    hosting.data = data.path();
    std::optional<BackgroundRelay> relay(hosting);
    hosting.port = relay->port();
    {
        SessionFixture ann(plan_for(hosting.port, "TEA"), options);
        ann.enter();
        Wire bo(hosting.port);
        bo.enter(R"({"type":"join","room":"TEA"})");
        ann.until([&] { return ann.session.model().our_turn(); });
        ann.act(command::Place{{7, 7}});
        relay.reset();
        ann.until([&] { return ann.session.reconnecting(); });
    }
    CHECK_FALSE(only_game_in(played).result);
    relay.emplace(hosting);
    SessionFixture ann(plan_for(hosting.port, "TEA"), options);
    ann.enter();
    ann.act(command::Resign{});
    CHECK(only_game_in(played).result);
}

}  // namespace
}  // namespace gomoku::test
