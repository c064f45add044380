#include <algorithm>
#include <functional>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "gomoku/core/game.hpp"
#include "gomoku/core/renju.hpp"
#include "gomoku/engine/brain.hpp"
#include "gomoku/engine/gomocup.hpp"

#include "engine/gomocup/multi_pv.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/rng.hpp"

namespace gomoku::test {
namespace {

using Stones = std::vector<Point>;

/// The replies, without the OK that each start gets.
Words ask_as_yixin(const std::string& commands) {
    std::istringstream input("INFO max_node 3000\nINFO hash_size 1024\nSTART 15 15\n" + commands);
    std::stringstream output;
    engine::serve_gomocup(input, output);
    Words lines;
    for (std::string line; std::getline(output, line);) {
        if (line != "OK") lines.push_back(line);
    }
    return lines;
}

/// As the board sends a game: 1 marks the stones of the player to move.
std::string yixin_game(const std::string& verb, const Stones& moves) {
    std::string text = verb + "\n";
    for (std::size_t i = 0; i < moves.size(); ++i)
        text += engine::gomocup::spell(moves[i]) + (moves.size() % 2 == i % 2 ? ",1\n" : ",2\n");
    return text + "done\n";
}

std::string yixin_points(const std::string& command, const Stones& points) {
    std::string text = command + "\n";
    for (const Point point : points) text += engine::gomocup::spell(point) + "\n";
    return text + "done\n";
}

/// What follows the prefix, in each line that has it.
Words after_prefix(const Words& lines, const std::string& prefix) {
    Words rests;
    for (const std::string& line : lines) {
        if (line.starts_with(prefix)) rests.push_back(line.substr(prefix.size()));
    }
    return rests;
}

Point point_after(const std::string& line, const std::string& prefix = "") {
    REQUIRE(line.starts_with(prefix));
    const auto numbers = engine::gomocup::numbers_in(line.substr(prefix.size())).value();
    return {numbers.at(0), numbers.at(1)};
}

/// Black is to move, and 7,7 would make two threes.
const Stones before_double_three{{7, 5}, {0, 0},  {7, 6}, {0, 14},
                                 {5, 7}, {14, 0}, {6, 7}, {14, 14}};
const Stones quiet_opening{{2, 2}, {3, 4}, {5, 3}, {5, 5}, {2, 6}};

TEST_CASE("Yixin-Board's greeting gets the engine's maxima, and no complaint", "[engine]") {
    const Words replies = ask_as_yixin(
        "info show_detail 1\nyxshowinfo\nSTART 15 15\nINFO max_node -1\n"
        "INFO timeout_match 100000000\nINFO time_left 100000000\nINFO timeout_turn 2000000\n"
        "INFO max_depth 225\nINFO time_increment 0\nINFO caution_factor 1\nINFO thread_num 1\n"
        "INFO hash_size 524288\nINFO pondering 0\nINFO vcthread 0\nINFO rule 0\nstart 15 15\n"
        "yxboard\ndone\nyxshowforbid\nyxquerydatabaseall\ndone\ninfo usedatabase 1\nyxstop\n"
        "yxhashclear\nyxblockreset\nyxblockpathreset\nend\n");
    REQUIRE(replies.size() == 3);
    CHECK(replies[0].starts_with("MESSAGE INFO MAX_THREAD_NUM "));
    CHECK(replies[1] == "MESSAGE INFO MAX_HASH_SIZE 21");
    CHECK(replies[2] == "FORBID .");
}

TEST_CASE("a Yixin command that is not served gets one reply, however many its lines", "[engine]") {
    CHECK(ask_as_yixin("yxhashdump\nend\nyxblockpath\n7,7\n8,8\ndone\n"
                       "yxedittvddatabase 2 -1 5 0\n7,7\ndone\nyxdraw\nyxshowforbid\n") ==
          Words{"UNKNOWN command YXHASHDUMP", "UNKNOWN command YXBLOCKPATH",
                "UNKNOWN command YXEDITTVDDATABASE", "UNKNOWN command YXDRAW", "FORBID ."});
}

TEST_CASE("Yixin-Board gives the width first for a board, and the row first for a point",
          "[engine]") {
    CHECK(ask_as_yixin("start 9 5\nplay 4,8\nplay 8,4\n") ==
          Words{"4,8", "ERROR 8,4 is off the board"});
    const Words replies = ask_as_yixin(
        "start 9 5\n" +
        yixin_game("yxboard", {{0, 0}, {4, 0}, {0, 1}, {4, 2}, {0, 2}, {4, 4}, {0, 3}, {4, 6}}) +
        "yxnbest 1\n");
    CHECK(replies == Words{"MESSAGE (1) depth 0 wins in 1 pv e5", "0,4"});
}

TEST_CASE("under rule 2 the brain shows Black's fouls, and does not play them", "[engine]") {
    const std::string position = yixin_game("yxboard", before_double_three);
    CHECK(ask_as_yixin("INFO rule 2\n" + position + "yxshowforbid\n") == Words{"FORBID 0707."});
    CHECK(ask_as_yixin("INFO rule 1\n" + position + "yxshowforbid\n") == Words{"FORBID ."});

    // Only an overline would win at once.
    const std::string six = yixin_game(
        "board",
        {{7, 2}, {0, 0}, {7, 3}, {0, 14}, {7, 4}, {14, 0}, {7, 6}, {14, 14}, {7, 7}, {0, 7}});
    CHECK(ask_as_yixin("INFO rule 0\n" + six) == Words{"7,5"});
    CHECK(point_after(ask_as_yixin("INFO rule 2\n" + six).at(0)) != Point{7, 5});
}

TEST_CASE("FORBID lists the core's fouls, also after the brain's own move", "[engine]") {
    Rng rng(22);
    std::size_t fouls = 0;
    const auto forbid = [&](const Board& board) {
        std::string text = "FORBID ";
        for (const Point point : forbidden_points(board)) {
            text += std::to_string(10000 + 100 * point.x + point.y).substr(1);
            ++fouls;
        }
        return text + ".";
    };
    for (int round = 0; round < 150; ++round) {
        const int size = rng.between(9, 22);
        Board board(size);
        Stones moves;
        const auto next_colour = [&] { return Colour(moves.size() % 2); };
        for (int tries = rng.between(20, 60); tries > 0; --tries) {
            // Black crowds into one corner, where fouls are then common.
            const int reach = next_colour() == Colour::black ? 8 : size;
            const Point point{size - 1 - rng.below(reach), size - 1 - rng.below(reach)};
            if (!board.is_free(point) ||
                !winning_line(board, point, next_colour(), Rule::freestyle).empty())
                continue;
            board.place(point, next_colour());
            moves.push_back(point);
        }
        const std::string side = " " + std::to_string(size);
        const std::string commands = "INFO rule 2\nINFO max_node 100\nstart" + side + side + "\n" +
                                     yixin_game("yxboard", moves) + "yxshowforbid\n" +
                                     yixin_game("board", moves) + "yxshowforbid\n";
        CAPTURE(commands);
        const Words replies = ask_as_yixin(commands);
        REQUIRE(replies.size() == 3);
        CHECK(replies[0] == forbid(board));
        const Point move = point_after(replies[1]);
        if (!winning_line(board, move, next_colour(), Rule::renju).empty()) continue;
        board.place(move, next_colour());
        CHECK(replies[2] == forbid(board));
    }
    CHECK(fouls > 100);
}

TEST_CASE("yxnbest reports its lines at each depth, and then plays the first", "[engine]") {
    const Words replies = ask_as_yixin("INFO max_node -1\nINFO max_depth 4\ninfo show_detail 1\n" +
                                       yixin_game("yxboard", quiet_opening) + "yxnbest 3\n");
    for (const char* rank : {"1", "2", "3"}) {
        const Words depths = after_prefix(replies, std::string("MESSAGE (") + rank + ") depth ");
        REQUIRE(depths.size() == 4);
        CHECK(depths.back().starts_with("4 "));
    }
    CHECK(after_prefix(replies, "MESSAGE (4)").empty());
    CHECK(after_prefix(replies, "MESSAGE REALTIME BEST ").back() == replies.back());
    // The board takes any other line for a move.
    CHECK(after_prefix(replies, "MESSAGE ").size() == replies.size() - 1);
}

TEST_CASE("several best lines are distinct, in order, and within the limits", "[engine]") {
    engine::Setup setup;
    for (const Point point : quiet_opening) setup.play(point);
    engine::Engine searcher(std::size_t{1} << 20);
    const Point barred = searcher.search(setup, {.depth = 3}).move().value();
    int reports = 0;
    const auto lines = engine::search_multi_pv(
        searcher, setup, {.nodes = 30000, .excluded = {barred}}, 5, [&](const auto& so_far) {
            std::set<Point> moves{barred};
            for (const engine::Analysis& line : so_far) moves.insert(line.move().value());
            CHECK(moves.size() == 6);
            CHECK(std::ranges::is_sorted(so_far, std::greater(), &engine::Analysis::score));
            ++reports;
        });
    CHECK(reports > 2);
    CHECK(lines.at(4).nodes < 31000);
}

TEST_CASE("yxnbest lists only the moves that do not lose at once", "[engine]") {
    const Words replies = ask_as_yixin(
        yixin_game("yxboard", {{0, 0}, {9, 9}, {0, 1}, {9, 12}, {0, 2}, {12, 9}, {0, 3}}) +
        "yxnbest 5\n");
    CHECK(!after_prefix(replies, "MESSAGE (1)").empty());
    CHECK(after_prefix(replies, "MESSAGE (2)").empty());
    CHECK(replies.back() == "0,4");
}

TEST_CASE("a blocked move is not played, even after a start, until it is freed", "[engine]") {
    const std::string ask = "start 15 15\nboard\ndone\n";
    const std::string block = yixin_points("yxblock", {{7, 7}});
    const Words replies =
        ask_as_yixin(block + ask + yixin_points("yxblockundo", {{7, 7}}) + ask + block +
                     "yxblockreset\n" + ask + yixin_points("yxblock", {{7, 7}, {15, 0}}) + ask);
    CHECK(point_after(replies.at(0)) != Point{7, 7});
    CHECK(Words(replies.begin() + 1, replies.end()) ==
          Words{"7,7", "7,7", "ERROR 15,0 is off the board", "7,7"});
}

TEST_CASE("the time that is left survives the start that Yixin-Board sends after it", "[engine]") {
    const Words replies = ask_as_yixin(
        "info show_detail 1\nINFO timeout_match 1000000\nINFO time_left 0\n"
        "start 15 15\n" +
        yixin_game("board", quiet_opening));
    CHECK(after_prefix(replies, "MESSAGE depth 0 ").size() == 1);
}

TEST_CASE("an undo during a search gets its move first, and then its fouls", "[engine]") {
    Process brain({program("pbrain-gomoku")});
    brain.in.write("START 15 15\nINFO timeout_turn 2000000\nINFO hash_size 1024\nINFO rule 2\n" +
                   yixin_game("board", quiet_opening) + "start 15 15\n" +
                   yixin_game("yxboard", before_double_three) +
                   "yxshowforbid\nyxquerydatabaseall\ndone\nyxstop\n");
    CHECK(contains(brain.out.read_until("\nOK\nFORBID 0707.\n"), ","));
}

TEST_CASE("the brain takes Yixin-Board's steps of Swap2", "[engine]") {
    const Words first = ask_as_yixin("yxswap2step1\n");
    REQUIRE(first.size() == 3);
    CHECK(std::set{point_after(first[0], "MESSAGE SWAP2 MOVE1"),
                   point_after(first[1], "MESSAGE SWAP2 MOVE2"),
                   point_after(first[2], "MESSAGE SWAP2 MOVE3")}
              .size() == 3);
    const auto choose = [](const Stones& stones, const std::string& step) {
        return ask_as_yixin(yixin_game("yxboard", stones) + "yxswap2step" + step + "\n").at(0);
    };
    CHECK(choose({{7, 7}, {0, 0}, {8, 8}}, "2") == "MESSAGE SWAP2 SWAP1 YES");
    CHECK(choose({{0, 0}, {7, 7}, {14, 0}}, "2") == "MESSAGE SWAP2 SWAP1 NO");
    CHECK(choose({{7, 7}, {0, 0}, {8, 8}, {0, 14}, {7, 8}}, "3") == "MESSAGE SWAP2 SWAP2 YES");
    CHECK(choose({{0, 0}, {7, 7}, {14, 0}, {8, 8}, {0, 14}}, "3") == "MESSAGE SWAP2 SWAP2 NO");
    CHECK(choose({{7, 7}}, "2") == "ERROR YXSWAP2STEP2 takes 3 stones");
    CHECK(choose({}, "4") == "ERROR YXSWAP2STEP goes from 1 to 3");
}

TEST_CASE("the brain takes Yixin-Board's steps of Soosyrv", "[engine]") {
    const std::string said = "MESSAGE SOOSORV ";
    Stones stones;
    for (const std::string& line : ask_as_yixin("INFO rule 2\nyxsoosorvstep1\n"))
        stones.push_back(point_after(line, said + "MOVE" + std::to_string(stones.size() + 1)));
    REQUIRE(stones.size() == 3);
    CHECK(stones[0] == Point{7, 7});
    CHECK((Zone{3}.contains(stones[1], 15) && Zone{5}.contains(stones[2], 15)));
    const auto step = [&](const std::string& number) {
        return ask_as_yixin("INFO rule 2\n" + yixin_points("yxsoosorvstep" + number, stones));
    };
    CHECK(step("2").at(0).starts_with(said + "SWAP1 "));
    const std::string fourth = step("3").at(0);
    CHECK((fourth.back() >= '1' && fourth.back() <= '8'));
    stones.push_back(point_after(fourth, said + "MOVE4"));
    CHECK(step("4 3").at(0).starts_with(said + "SWAP2 "));
    CHECK(step("5 9") == Words{"ERROR there are 1 to 8 fifth moves"});
    CHECK(step("6") == Words{"ERROR there are 1 to 8 fifth moves"});

    const Words fifths = after_prefix(step("5 3"), said + "MOVE5 ");
    REQUIRE(fifths.size() == 5);
    CHECK((fifths.front() == "REFRESH" && fifths.back() == "DONE"));
    for (std::size_t i = 1; i <= 3; ++i) stones.push_back(point_after(fifths[i]));
    const Point kept = point_after(step("6").at(0), said + "MOVE5C");
    CHECK(std::count(stones.begin() + 4, stones.end(), kept) == 1);

    // White's stones are out of play, so Black is worth taking and keeping.
    stones = {{7, 7}, {0, 0}, {8, 8}};
    CHECK(step("2") == Words{said + "SWAP1 YES"});
    stones.push_back({0, 14});
    CHECK(step("4 1") == Words{said + "SWAP2 NO"});
}

}  // namespace
}  // namespace gomoku::test
