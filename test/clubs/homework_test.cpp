// Members at their homework, and what an organiser sees of it.

#include "support/homework_fixture.hpp"
#include "support/http_wire.hpp"
#include "support/relay_data.hpp"

namespace gomoku::test {
namespace {

TEST_CASE("the relay rules on each move of homework, and counts each try once",
          "[clubs][homework]") {
    HomeworkFixture relay;
    relay.set_both();
    const Client teacher = relay.as("Org", "homework_results",
                                    {{"club", relay.club}, {"assignment", 1}, {"follow", true}});
    CHECK(relay.must("Ann", "club").at("homework") == 2);
    const Json first = relay.step("Ann", "homework_puzzle", 0);
    CHECK(first.at("number") == 1);
    for (const char* secret : {"four_three", "Four-three", "[10,7]", "line"})
        CHECK_FALSE(contains(serialize(first), secret));

    for (int tap = 0; tap < 2; ++tap)
        CHECK(relay.try_move("Ann", 2, {2, 13}).at_pointer("/puzzle/wrong_moves") == 1);
    CHECK(relay.try_move("Ann", 1, {7, 7}).at_pointer("/ruling/outcome") == "illegal");
    CHECK(relay.try_move("Ann", 1, {-1, 99}).at_pointer("/ruling/outcome") == "illegal");
    CHECK(relay.try_move("Ann", 1, {10, 7}).at_pointer("/ruling/outcome") == "right");
    CHECK(relay.try_move("Ann", 1, {10, 7}).at("stale") == true);
    relay.pass_time(1s);
    CHECK(teacher->heard.back().at_pointer("/rows/0/marks") == json(R"([{},{"tries":1}])"));

    relay.crash();
    CHECK(relay.step("Ann", "homework_puzzle", 0).at_pointer("/puzzle/ply") == 2);
    CHECK(relay.try_move("Ann", 1, {10, 10}, 2).at_pointer("/ruling/outcome") == "solved");
    CHECK(relay.try_move("Ann", 1, {2, 3}, 3).at("stale") == true);
    CHECK(relay.step("Ann", "homework_puzzle", 0).at("number") == 2);
    CHECK(relay.must("Ann", "my_clubs").at_pointer("/clubs/0/homework") == 1);
    CHECK(relay.step("Bo", "homework_puzzle", 1).at("marks") == json("[{},{}]"));
    CHECK(relay.results().at_pointer("/rows/0/marks") ==
          json(R"([{"state":"solved","tries":1},{"tries":1}])"));
    CHECK(relay.results().at("totals") == json(R"([{"tried":1,"solved":1,"at_once":1},
                   {"tried":1,"solved":0,"at_once":0,"hard":true}])"));
    for (const int number : {-1, 3})
        CHECK(relay.step("Ann", "homework_puzzle", number).at("code") == "no_such_homework");
    CHECK(relay.step("Org", "homework_puzzle", 1).at("code") == "not_allowed");
}

TEST_CASE("a hint has no move, and a solution waits for three wrong tries", "[clubs][homework]") {
    HomeworkFixture relay;
    relay.set_both();
    const Json hinted = relay.step("Ann", "homework_hint", 2, {{"show_move", true}});
    CHECK(hinted.at_pointer("/hint/line") == json("[]"));
    CHECK(hinted.at_pointer("/hint/stones").as_array().size() == 3);
    for (int x = 2; x < 5; ++x) {
        CHECK(relay.step("Ann", "homework_solution", 2).at("code") == "not_allowed");
        CHECK(relay.try_move("Ann", 2, {x, 13}).at("offers_solution") == (x == 4));
    }
    const Json line = relay.step("Ann", "homework_solution", 2).at_pointer("/hint/line");
    CHECK(line.as_array().size() == 3);
    CHECK(relay.step("Ann", "homework_puzzle", 2).at_pointer("/hint/line").as_array().size() == 3);
    CHECK(relay.try_move("Ann", 2, {6, 7}).at("stale") == true);
    CHECK(relay.results().at_pointer("/rows/0/marks/1") ==
          json(R"({"state":"shown","tries":3,"hinted":true})"));
    CHECK(relay.step("Bo", "homework_solution", 2).at("code") == "not_allowed");
}

TEST_CASE("what is finished after the due day, in the member's own calendar, is late",
          "[clubs][homework]") {
    HomeworkFixture relay;
    // The fixture's clock stands at 16:00 UTC on this day.
    relay.set_both({{"due", "2024-11-14"}});
    relay.try_move("Ann", 2, {6, 7});
    relay.step("Bo", "homework_move", 2, {{"x", 6}, {"y", 7}, {"utc_offset", 540}});
    CHECK(relay.results().at_pointer("/rows/0/marks/1") == json(R"({"state":"solved","tries":1})"));
    CHECK(relay.results().at_pointer("/rows/1/marks/1/late") == true);
    for (const char* due : {"2025-02-29", "2025-1-1", "tomorrow!!"}) {
        const Json request{{"type", "set_homework"},
                           {"club", relay.club},
                           {"key", key_of("Org")},
                           {"title", "T"},
                           {"due", due}};
        CHECK(std::get<Refusal>(parse_request(serialize(request)).request) ==
              refusal::bad_due_day());
    }
    for (const char* due : {"2024-11-14", "2024-11-13"}) {
        relay.must("Org", "set_homework", {{"assignment", 1}, {"title", "U"}, {"due", due}});
        CHECK(relay.results().at_pointer("/rows/1/marks/1/late") == true);
    }
    const Json changed = relay.must("Org", "set_homework",
                                    {{"assignment", 1}, {"title", "Later"}, {"due", "2028-02-29"}});
    CHECK(changed.at_pointer("/assignments/0/due") == "2028-02-29");
    relay.crash();
    CHECK(relay.results().at_pointer("/totals/1/solved") == 2);
    CHECK(relay.results().at_pointer("/rows/1/marks/1") == json(R"({"state":"solved","tries":1})"));
}

TEST_CASE("work goes with its member, its assignment and its club", "[clubs][homework]") {
    HomeworkFixture relay;
    const auto stored = [&] {
        sqlite::Connection file(relay.folder() / "games.db", false);
        std::string parts;
        sqlite::Statement(file,
                          "SELECT part FROM club_rows WHERE part LIKE 'homework%' ORDER BY part")
            .for_each([&](sqlite::Statement& row) { parts.append(row.text(0)) += ' '; });
        return parts;
    };
    relay.set_both();
    relay.set_both();
    for (const char* name : {"Ann", "Bo"}) relay.try_move(name, 2, {6, 7});
    // Ann is removed while her next move is with the solver.
    const Client late = relay.arrive({{"type", "ping"}});
    relay.say_at_once(late, {{"type", "homework_hint"},
                             {"key", key_of("Ann")},
                             {"club", relay.club},
                             {"assignment", 1},
                             {"number", 1},
                             {"ply", 0}});
    relay.must("Org", "remove_member", {{"member", relay.ids["Ann"]}});
    CHECK(last_outcome(late) == "not_member");
    CHECK(stored() == "homework/1 homework/1/2 homework/2 ");
    relay.must("Org", "delete_homework", {{"assignment", 1}});
    CHECK(stored() == "homework/2 ");
    CHECK(relay.try_move("Bo", 1, {10, 7}).at("code") == "no_such_homework");
    relay.must("Org", "delete_homework", {{"assignment", 2}});
    relay.crash();
    relay.set_both();
    CHECK(stored() == "homework/3 ");
    relay.must("Org", "delete_club");
    CHECK(stored().empty());
}

TEST_CASE("the largest club's results fit their lines", "[clubs][homework]") {
    HomeworkFixture relay;
    relay.set_both();
    for (int batch = 0; batch < 6; ++batch)
        relay.must("Org", "add_members",
                   {{"names", boost::json::array(batch < 5 ? 100 : 9, Json("A"))}});
    const Json first = relay.results();
    std::size_t rows = 0;
    for (int page = 0; page < first.at("pages").as_int64(); ++page)
        rows += relay.must("Org", "homework_results", {{"assignment", 1}, {"page", page}})
                    .at("rows")
                    .as_array()
                    .size();
    CHECK(rows == max_members);
    CHECK(first.at("pages").to_number<std::size_t>() < max_feeds - 8);

    const HomeworkMark longest{HomeworkState::solved, 99'999, true, true};
    const HomeworkResultsRow row{99'999, std::string(4 * max_name_length, 'x'),
                                 std::vector(max_homework_puzzles, longest)};
    const answer::HomeworkResults fullest{
        {},
        relay.club,
        {1, std::string(4 * max_title_length, 'x')},
        std::vector(first.at("rows").as_array().size(), row),
        std::vector(max_homework_puzzles, PuzzleTotals{512, 512, 512, true})};
    CHECK(answer_json(ClubAnswer(fullest)).size() < max_message_bytes);
}

TEST_CASE("a try that was answered outlasts a kill, and is in the organiser's file",
          "[clubs][homework][faults]") {
    const RelayData data;
    std::optional<RelayProcess> relay(data.relay());
    WiredHomework homework(relay->port);
    for (const int x : {2, 2, 3, 6}) {
        const Json answer =
            homework.ask("Ann", "homework_move", {{"number", 2}, {"ply", 0}, {"x", x}, {"y", 7}});
        relay->kill();
        homework.port = relay.emplace(data.relay()).port;
        CHECK(homework.marks() == answer.at("marks"));
    }
    homework.ask("Org", "set_member", {{"member", 1}, {"name", "=1+1"}});
    HttpWire browser(relay->port);
    const auto get = [&](const char* tail, const char* name) {
        return browser.get("/homework/" + homework.club + tail,
                           "Authorization: Bearer " + key_of(name) + "\r\n");
    };
    CHECK(get("/1.csv", "Org").body.ends_with("\r\n\"'=1+1\",1,3,,,solved 已解出,3\r\n"));
    for (const char* name : {"Ann", "Stranger"}) CHECK(get("/1.csv", name).status() == "403");
    for (const char* tail : {"/2.csv", "/.csv", ".csv", "/1x.csv", "/0.csv"})
        CHECK(get(tail, "Org").status() == "404");
    CHECK(contains(run(data.tool("check")).out, "is sound"));
}

}  // namespace
}  // namespace gomoku::test
