// Reviews of archived games, and questions about a position.

#include "store/sqlite.hpp"
#include "support/learning_fixture.hpp"

namespace gomoku::test {
namespace {

/// The moves as a page would have them by now.
std::map<std::int64_t, Json> reviewed_moves(const Client& who) {
    std::map<std::int64_t, Json> moves;
    for (const Json& message : who->heard) {
        if (message.at("type") != "review") continue;
        std::int64_t ply = message.at("from").as_int64();
        for (const Json& move : message.at("moves").as_array()) moves[ply++] = move;
    }
    return moves;
}

TEST_CASE("a review comes as a first graph, is refined, and says why", "[relay][learning]") {
    LearningFixture relay;
    relay.play(careless_game);
    const Client cy = relay.arrive({{"type", "review"}, {"game", relay.finish()}, {"id", 7}});
    CHECK(cy->heard.at(0).at("stage") == "waiting");
    CHECK(cy->heard.at(1).at("refined") == 0);
    CHECK(cy->heard.at(1).at("moves").as_array().size() == 9);
    CHECK(cy->heard.at(2).at("from") == 8);
    const Json& end = cy->heard.back();
    CHECK(end.at("stage") == "done");
    CHECK(end.at("refined") == 9);
    CHECK(end.at("id") == 7);
    const Json flaw = reviewed_moves(cy).at(5).at("flaw");
    CHECK(contains(text_at(flaw, "/text"), "Black had an open three (h8, i8, j8)"));
    CHECK(flaw.at_pointer("/causes/0/rows/0") == list_of({{7, 7}, {8, 7}, {9, 7}}));
    CHECK(parse_response(serialize(cy->heard.at(1))).has_value());
}

TEST_CASE("a review is computed once, for all askers and languages", "[relay][learning]") {
    LearningFixture relay;
    relay.play(careless_game);
    const Fields request{{"type", "review"}, {"game", relay.finish()}};
    const Client first = relay.arrive({{"type", "ping"}});
    relay.say_at_once(first, request);
    const Client second = relay.arrive(request);
    CHECK(reviewed_moves(first) == reviewed_moves(second));
    CHECK(relay.metrics().analyses == 2);

    relay.crash();
    CHECK(reviewed_moves(relay.arrive(request)) == reviewed_moves(first));
    const Client chinese = relay.as("Cy", "review", {{"game", request.at("game")}, {"lang", "zh"}});
    CHECK(contains(text_at(reviewed_moves(chinese).at(5), "/flaw/text"), "活三"));
    CHECK(relay.metrics().analyses == 0);

    sqlite::Connection file(relay.folder() / "games.db", true);
    file.execute("UPDATE reviews SET json = replace(json, '7', '6')");
    CHECK(reviewed_moves(relay.arrive(request)) == reviewed_moves(first));
    file.execute("DELETE FROM games");
    CHECK(file.number("SELECT count(*) FROM reviews") == 0);
}

TEST_CASE("a refinement that has begun is finished without its asker", "[relay][learning]") {
    struct Leaver final : Participant {
        void deliver(const Outgoing& /*outgoing*/) override {}
        void dismiss() override {}
        void deliver_answer(std::string_view line) override {
            if (contains(std::string(line), "refining")) post(leave);
        }

        std::function<void(std::function<void()>)> post;
        std::function<void()> leave;
    };

    LearningFixture relay;
    relay.play(careless_game);
    const auto who = std::make_shared<Leaver>();
    who->set_version(2);
    who->post = [&](std::function<void()> step) { relay.post(std::move(step)); };
    who->leave = [&] { relay.lobby().disconnect(who); };
    command::ReviewGame request;
    request.game = relay.finish();
    relay.lobby().handle_request(who, LearningRequest(request));
    relay.arrive({{"type", "ping"}});
    CHECK(who->finished());
    CHECK(relay.metrics().reviews == 1);
    CHECK(relay.arrive({{"type", "review"}, {"game", request.game}})->heard.back().at("stage") ==
          "done");
    CHECK(relay.metrics().reviews == 1);
}

TEST_CASE("the longest game's review comes in lines that fit", "[relay][learning]") {
    LobbyOptions options = quick_analysis();
    options.analysis_nodes = 100;
    LearningFixture relay(options);
    // Pairs along the rows, shifted from row to row, fill the board without a five.
    std::array<Points, 2> stones;
    for (int index = 0; index < 22 * 22; ++index)
        stones[(index % 22 / 2 + index / 22) % 2].push_back({index % 22, index / 22});
    Points moves;
    for (std::size_t ply = 0; ply < 484; ++ply) moves.push_back(stones[ply % 2].at(ply / 2));
    relay.play(moves, {{"size", 22}});
    Fields request{
        {"type", "review"}, {"game", relay.ann->last("over").at("game")}, {"lang", "zh"}};
    relay.arrive(request);
    const Client cy = relay.arrive(request);
    while (const Json* next = cy->heard.back().as_object().if_contains("next")) {
        request["from"] = *next;
        relay.say(cy, request);
    }
    CHECK(cy->heard.size() > 1);
    CHECK(reviewed_moves(cy).size() == 484);
    for (const Json& part : cy->heard) CHECK(serialize(part).size() <= max_message_bytes);
}

TEST_CASE("a set-up game and one with an opening rule are reviewed", "[relay][learning]") {
    LearningFixture relay;
    relay.play({{0, 0}}, {{"position",
                           {{"white", list_of({{5, 5}, {6, 5}, {7, 5}, {8, 5}})},
                            {"black", list_of({{4, 5}})},
                            {"to_move", "white"}}}});
    const Json missed = reviewed_moves(relay.as("Cy", "review", {{"game", relay.finish()}})).at(0);
    CHECK(missed.at("colour") == "white");
    CHECK(missed.at_pointer("/flaw/causes/0/tactic") == "five");

    relay.play({{7, 7}, {7, 8}}, {{"opening", "pro"}});
    CHECK(reviewed_moves(relay.as("Ann", "review", {{"game", relay.finish()}})).size() == 2);
}

TEST_CASE("no review is given of a game for three, or of another's club", "[relay][learning]") {
    LearningFixture relay;
    CHECK(last_outcome(relay.as("Cy", "review", {{"game", "NONE"}})) == "no_such_game");
    relay.play({}, {{"seats", 3}});
    const Client cy = relay.as("Cy", "join", {{"room", "R"}});
    relay.move(relay.ann, 7, 7);
    relay.send(cy, "resign");
    CHECK(last_outcome(relay.as("Cy", "review", {{"game", relay.finish()}})) == "not_allowed");

    relay.open_club({"Ann", "Bo"});
    relay.open_tournament({"Ann", "Bo"});
    relay.must("Org", "next_round");
    const Fields board{{"room", relay.must("Org", "pairings").at_pointer("/boards/0/room")}};
    relay.ann = relay.as("Ann", "resume", board);
    relay.bo = relay.as("Bo", "resume", board);
    for (const Client& each : {relay.ann, relay.bo}) relay.move(each, 7, 7);
    const Fields game{{"game", relay.finish()}};
    CHECK(relay.as("Org", "review", game)->last("review").at("stage") == "done");
    CHECK(last_outcome(relay.as("Cy", "review", game)) == "not_member");
}

TEST_CASE("a position's analysis has its best lines, and why its last move is bad",
          "[relay][learning]") {
    LearningFixture relay;
    const Client who = relay.arrive({{"type", "ping"}});
    relay.say_at_once(who, {{"type", "analyse"}, {"id", 1}});
    const Points moves(careless_game.begin(), careless_game.begin() + 6);
    relay.say(who, {{"type", "analyse"}, {"id", 2}, {"moves", list_of(moves)}});
    CHECK(who->types() == "pong position position analysis ");
    const Json& found = who->last("analysis");
    CHECK(found.at("id") == 2);
    CHECK(found.at("lines").as_array().size() >= 2);
    CHECK(found.at_pointer("/lines/0/text") == "wins in 2");
    CHECK(found.at_pointer("/last/flaw/causes/0/lapse") == "ignored");

    relay.say(who, {{"type", "solve"}, {"moves", list_of(moves)}, {"fours", true}});
    CHECK(who->last("solution").at("text") == "Black wins by fours in 2 moves.");
    relay.say(who, {{"type", "solve"},
                    {"moves", list_of({moves.begin(), moves.end() - 1})},
                    {"fours", true},
                    {"defences", true}});
    CHECK(who->last("solution").at("defences") == list_of({{6, 7}, {10, 7}}));
}

TEST_CASE("the rules judge a position, and refuse one that cannot be", "[relay][learning]") {
    LearningFixture relay;
    const Json threes{{"black", list_of({{5, 7}, {6, 7}, {7, 5}, {7, 6}})}};
    CHECK(relay.ask("Cy", "position", {{"rule", "renju"}, {"position", threes}})
              .at_pointer("/board/forbidden/0/foul") == "double_three");
    const Json five{{"white", list_of({{0, 0}, {1, 1}, {2, 2}, {3, 3}, {4, 4}})}};
    const Client won = relay.as("Cy", "analyse", {{"position", five}});
    CHECK(won->heard.back().at_pointer("/board/five") == five.at("white"));

    const auto outcome = [&](const Fields& query) {
        return last_outcome(relay.as("Cy", "solve", query));
    };
    CHECK(outcome({{"position", five}}) == "game_over");
    CHECK(outcome({{"size", 23}}) == "bad_settings");
    CHECK(outcome({{"utc_offset", 1440}}) == "bad_message");
    CHECK(outcome({{"moves", list_of({{15, 0}})}}) == "off_board");
    CHECK(outcome({{"moves", list_of({{1, 1}, {1, 1}})}}) == "occupied");
    CHECK(outcome({{"rule", "renju"}, {"position", threes}, {"moves", list_of({{7, 7}})}}) ==
          "forbidden");
}

TEST_CASE("a host can turn analysis off, and puzzles stay", "[relay][learning]") {
    LobbyOptions options = quick_analysis();
    options.no_analysis = true;
    LearningFixture relay(options);
    CHECK(relay.arrive({{"type", "learn"}})->last("learn").at("analysis") == false);
    for (const char* type : {"review", "analyse", "solve"})
        CHECK(last_outcome(relay.as("Cy", type, {{"game", "X"}})) == "analysis_off");
    for (const char* type : {"position", "puzzle", "lesson"})
        CHECK(last_outcome(relay.as("Cy", type)) == type);
}

}  // namespace
}  // namespace gomoku::test
