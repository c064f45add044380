// Where an organiser's puzzles come from.

#include <set>

#include "gomoku/puzzles/collection.hpp"

#include "support/homework_fixture.hpp"

namespace gomoku::test {
namespace {

/// Such as "2 Empty no_win, ".
std::string rejections_in(const Json& answer) {
    std::string text;
    for (const Json& each : answer.at("rejected").as_array()) {
        const std::string name =
            each.as_object().contains("name") ? text_at(each, "/name") + ' ' : "";
        text += serialize(each.at("number")) + ' ' + name + text_at(each, "/reason") + ", ";
    }
    return text;
}

TEST_CASE("a teacher's collection is checked, and its unsound problems are named",
          "[clubs][homework]") {
    HomeworkFixture relay;
    const std::string file =
        // In GBK, with a comment that takes several parts.
        "(;GM[4]FF[4]CA[GBK]SZ[15]GN[\xBB\xEE\xCB\xC4]\r\nC[" + std::string(9000, 'x') +
        "]\r\nAB[hh][ih][jh]AW[hi][ii][aa])\r\n"
        "(;GM[4]SZ[15]GN[Quiet]AB[hh]AW[ii])\r\n"
        "(;GM[4]SZ[15]GN[Five]AB[aa][ab][ac][ad][ae]AW[ii])\r\n"
        "(;GM[4]SZ[15]GN[Mirrored]AB[hh][gh][fh]AW[hi][gi][oa])\r\n"
        "(;GM[4]SZ[15]GN[White]RU[freestyle]AW[cc][dd][ee]AB[aa][ao][oa]PL[W])\r\n"
        "(;GM[4]SZ[15]GN[Moves];B[hh];W[aa];B[hi];W[ao];B[hj];W[oo])\r\n"
        "(;GM[4]SZ[15]GN[Game];B[dd];W[aa];B[ed];W[ao];B[fd];W[oo];B[gd];W[hd];B[cd])\r\n";
    const Client who = relay.upload(file, {{"rule", "renju"}, {"goal", "win"}, {"lang", "zh"}});
    const Json done = who->heard.back();
    CHECK(rejections_in(done) == "2 Quiet no_win, 3 Five has_five, 4 Mirrored duplicate, ");
    CHECK(contains(text_at(done, "/rejected/1/text"), "五"));
    CHECK(who->heard.at(who->heard.size() - 2).at("checked") == 6);
    CHECK(relay.must("Ann", "homework") == relay.must("Bo", "homework"));
    CHECK(relay.must("Ann", "homework").at("assignments") == json("[]"));

    relay.crash();
    const Json draft = relay.draft();
    REQUIRE(draft.as_array().size() == 4);
    CHECK(draft.at(0).at("name") == "活四");
    CHECK(draft.at(0).at("rule") == "renju");
    CHECK(draft.at(1).at("rule") == "freestyle");
    CHECK(draft.at(1).at("task") == "White to play and win.");
    for (const int game : {2, 3}) CHECK(draft.at(game).at_pointer("/theme/name") == "open_four");

    CHECK(relay.must("Org", "drop_puzzles", {{"puzzles", boost::json::array{draft.at(1).at("id")}}})
              .at("draft") == 3);
    for (int sent = 0; sent < 2; ++sent) {
        const Json all =
            relay.must("Org", "set_homework", {{"title", "T"}, {"attempt", "a"}}).at("assignments");
        CHECK((all.as_array().size() == 1 && all.at(0).at("puzzles") == 3));
    }
    CHECK(outcome_of(relay.ask("Org", "set_homework", {{"title", "T"}})) == "no_such_puzzle");
    const Json part = relay.upload(file, {{"first", 2}, {"count", 1}})->heard.back();
    CHECK((rejections_in(part) == "2 Quiet no_win, " && part.at("problems") == 7));
}

TEST_CASE("a problem without a game's name goes by its node's, or by its comment",
          "[clubs][homework]") {
    HomeworkFixture relay;
    const std::string tree =
        "(;GM[4]SZ[15]GN[Book](;N[No. [7\\]]C[Easy]AB[hh]AW[ii])(;C[\r\nNo. 8\r\nEasy]AB[hh]AW[ij])"
        "(;AB[hh]AW[ik]))";
    CHECK(rejections_in(relay.upload(tree, {{"goal", "win"}})->heard.back()) ==
          "1 No. [7] no_win, 2 No. 8 no_win, 3 no_win, ");
}

TEST_CASE("a file that is too large, broken or out of order adds nothing", "[clubs][homework]") {
    HomeworkFixture relay;
    CHECK(last_outcome(relay.upload("")) == "bad_file");
    CHECK(last_outcome(relay.upload("\x89PNG\r\n\x1a\n\x01\x02")) == "bad_file");
    CHECK(last_outcome(relay.upload(open_four_problem, {{"first", 2}})) == "no_such_puzzle");
    CHECK(relay.ask("Org", "add_file", file_fields(std::string(max_homework_file_bytes + 1, ' ')))
              .at("code") == "file_too_large");
    CHECK(relay.ask("Org", "add_file", file_fields(open_four_problem, 3)).at("code") == "stale");
    CHECK(relay.ask("Org", "add_file", {{"bytes", -1}, {"data", "AAAA"}}).at("code") == "stale");
    CHECK(relay.draft() == json("[]"));
    const Json cut = relay.upload(open_four_problem + "(;GM[4]SZ[15]AB[hh")->heard.back();
    CHECK(cut.at("added") == 1);
    CHECK(cut.at("warnings") != json("[]"));
    const Json skipped =
        relay.upload("(;GM[4]SZ[15];B[hh];W[hh])" + open_four_problem)->heard.back();
    CHECK(rejections_in(skipped) == "1 unreadable, 2 Open four duplicate, ");

    std::string marks = "(;GM[4]SZ[22]";
    for (int move = 0; move < 250; ++move) marks += ";B[]TR[aa:vv];W[]TR[aa:vv]";
    CHECK(contains(text_at(relay.upload(marks + ")")->heard.back(), "/message"), "200000 marks"));
}

TEST_CASE("shipped puzzles that the club has not had come first, within the limits",
          "[clubs][homework]") {
    HomeworkFixture relay;
    const puzzles::Puzzle& sample = puzzles::shipped().front();
    const puzzles::Filter filter{sample.position.rule, sample.theme, sample.difficulty()};
    const std::size_t available = shipped_where(filter).size();
    const Fields wanted{{"rule", name_of(sample.position.rule)},
                        {"theme", name_of(sample.theme)},
                        {"difficulty", name_of(sample.difficulty())},
                        {"count", 30}};
    std::set<std::string> seen;
    for (std::size_t week = 1; week <= 3; ++week) {
        Fields once = wanted;
        once["attempt"] = std::to_string(week);
        for (int sent = 0; sent < 2; ++sent) relay.must("Org", "add_puzzles", once);
        const Json draft = relay.draft();
        CHECK(draft.as_array().size() == std::min<std::size_t>(available, 30));
        for (const Json& each : draft.as_array()) {
            CHECK(text_at(each, "/theme/name") == name_of(sample.theme));
            seen.insert(text_at(each, "/id"));
        }
        CHECK(seen.size() == std::min(available, 30 * week));
        relay.must("Org", "set_homework", {{"title", "T"}});
    }
    CHECK(relay.ask("Org", "add_puzzles", {{"count", 1}, {"theme", "chess"}}).at("code") ==
          "no_such_puzzle");
    CHECK(relay.ask("Org", "add_puzzles", {{"count", 51}}).at("code") == "homework_full");
    for (std::size_t set = 3; set <= max_assignments; ++set) {
        relay.must("Org", "add_puzzles", {{"count", 1}});
        CHECK(outcome_of(relay.ask("Org", "set_homework", {{"title", "T"}})) ==
              (set < max_assignments ? "homework" : "club_full"));
    }
}

TEST_CASE("homework gives no word on a game in play, nor any without analysis",
          "[clubs][homework]") {
    HomeworkFixture relay;
    const Points black{{7, 7}, {8, 7}, {9, 7}, {10, 8}, {10, 9}};
    const Points white{{6, 7}, {0, 0}, {0, 14}, {14, 0}, {14, 14}};
    const Fields position{{"position", {{"black", list_of(black)}, {"white", list_of(white)}}}};
    relay.set_both();
    Points moves;
    for (std::size_t i = 0; i < black.size(); ++i) moves.insert(moves.end(), {black[i], white[i]});
    relay.play(moves);
    CHECK(relay.ask("Org", "add_position", position).at("code") == "fair_play");
    CHECK(rejections_in(relay.upload(four_three_problem)->heard.back()) ==
          "1 Four-three fair_play, ");
    CHECK(relay.try_move("Cy", 1, {10, 7}).at("code") == "fair_play");
    CHECK(relay.step("Cy", "homework_puzzle", 0).at("number") == 2);
    relay.finish();
    CHECK(relay.ask("Org", "add_position", position).at("added") == 1);

    relay.options().no_analysis = true;
    relay.crash();
    CHECK(relay.ask("Org", "add_position", position).at("code") == "analysis_off");
    CHECK(last_outcome(relay.upload(open_four_problem)) == "analysis_off");
    CHECK(relay.ask("Org", "add_puzzles", {{"count", 1}}).at("added") == 1);
    CHECK(relay.try_move("Cy", 1, {10, 7}).at_pointer("/ruling/outcome") == "right");
}

}  // namespace
}  // namespace gomoku::test
