#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/wire.hpp"

namespace gomoku::test {
namespace {

/// Reads as the original client does: each read of 1,024 bytes is taken for one whole message.
class Classic {
public:
    explicit Classic(const BackgroundRelay& relay, const std::string& first = "join|")
        : stream(connect_to(relay.port())) {
        say(first);
    }

    void say(const std::string& bytes) const { stream.write(bytes); }

    std::string hear() {
        const std::string frame = stream.read_once();
        REQUIRE(frame.size() == 1024);
        return frame.substr(0, frame.find_last_not_of(' ') + 1);
    }

    void hear_start() {
        REQUIRE(hear() == "success|");
        REQUIRE(hear() == "join|");
    }

    Stream stream;
};

struct TwoClassics {
    TwoClassics() {
        REQUIRE(first.hear() == "success|");
        second.say("join|");
        second.hear_start();
        REQUIRE(first.hear() == "join|");
    }

    BackgroundRelay relay{on_loopback()};
    Classic first{relay};
    Classic second{relay, ""};
};

/// The native player arrives first, and still gets White.
struct Mixed {
    Mixed() {
        native.enter(R"({"type":"join","name":"Ann"})");
        classic.say("join|");
        REQUIRE(native.expect("state").at("turn") == 1);
    }

    BackgroundRelay relay{on_loopback()};
    Wire native{relay.port()};
    Classic classic{relay, ""};
};

void exchange(Classic& from, Classic& to, const std::string& message) {
    from.say(message);
    REQUIRE(to.hear() == message + "|");
}

TEST_CASE("of two classic clients, whoever clicks first has Black", "[relay]") {
    TwoClassics pair;
    const bool first_opens = GENERATE(true, false);
    Classic& black = first_opens ? pair.first : pair.second;
    Classic& white = first_opens ? pair.second : pair.first;
    for (const std::string x : {"7", "8", "9", "10"}) {
        exchange(black, white, "move|" + x + ",12");
        exchange(white, black, "move|" + x + ",3");
    }
    exchange(black, white, "move|11,12");
    CHECK(white.hear() == "over|黑方获胜|");
    white.say("move|11,3");
    black.say("over|黑方获胜exit|");
    CHECK(white.hear() == "exit|");
    CHECK(black.stream.read_rest().empty());
}

TEST_CASE("a classic take-back is passed on, glued or not, and a claimed win is not", "[relay]") {
    TwoClassics pair;
    exchange(pair.first, pair.second, "move|0,0");
    pair.second.say("over|白方获胜move|7,1withdraw|7|1move|7,1");
    for (const char* expected : {"move|7,1|", "withdraw|7|1|", "move|7,1|"})
        CHECK(pair.first.hear() == expected);
    exchange(pair.first, pair.second, "move|5,5");
}

TEST_CASE("a stone clicked before the opponent arrives is kept and delivered", "[relay]") {
    const BackgroundRelay relay(on_loopback());
    Classic early(relay, "join|move|3,3withdraw|3|3move|7,7");
    CHECK(early.hear() == "success|");
    Classic late(relay);
    late.hear_start();
    CHECK(late.hear() == "move|7,7|");
    CHECK(early.hear() == "join|");
    exchange(late, early, "move|8,8");
}

TEST_CASE("two classic clients that both clicked first are told why the game ends", "[relay]") {
    const BackgroundRelay relay(on_loopback());
    Classic early(relay, "join|move|7,7");
    CHECK(early.hear() == "success|");
    Classic late(relay, "join|move|8,8");
    late.hear_start();
    CHECK(early.hear() == "join|");
    for (Classic* player : {&early, &late}) {
        // The other's stone may have got through first.
        const std::string frame = player->hear();
        CHECK((frame.starts_with("move|") ? player->hear() : frame)
                  .starts_with("over|双方棋盘不一致"));
    }
}

TEST_CASE("a take-back that crosses the reply ends the game for both", "[relay]") {
    TwoClassics pair;
    exchange(pair.first, pair.second, "move|0,0");
    exchange(pair.second, pair.first, "move|5,5");
    pair.first.say("withdraw|0|0");
    CHECK(contains(pair.first.hear(), "over|双方棋盘不一致"));
    CHECK(contains(pair.second.hear(), "over|双方棋盘不一致"));
}

TEST_CASE("taking back the very first stone ends the game rather than crash a client", "[relay]") {
    TwoClassics pair;
    exchange(pair.first, pair.second, "move|7,7");
    pair.first.say("withdraw|7|7");
    CHECK(contains(pair.first.hear(), "over|第一手棋"));
    CHECK(contains(pair.second.hear(), "over|第一手棋"));
}

TEST_CASE("a classic client behind a dialog loses nothing of a backlog", "[relay]") {
    Mixed game;
    game.classic.hear_start();
    game.classic.say("move|7,7");
    game.native.expect("moved");
    game.native.move(8, 8);
    game.native.send(R"({"type":"undo"})");
    game.native.move(9, 10);
    game.native.send(R"({"type":"resign"})");
    game.native.expect("over");
    game.native.send(R"({"type":"leave"})");
    game.native.stream.read_rest();
    for (const char* expected :
         {"move|8,8|", "withdraw|8|8|", "move|9,10|", "over|对方认输，黑方获胜|", "exit|"}) {
        CHECK(game.classic.hear() == expected);
    }
}

TEST_CASE("a classic player's opponent has no chat or offers, and wins if it hangs up", "[relay]") {
    Mixed game;
    CHECK(game.native.refusal_of(R"({"type":"move","x":0,"y":0})") == "not_your_turn");
    CHECK(game.native.refusal_of(R"({"type":"chat","text":"hi"})") == "chat_off");
    CHECK(game.native.refusal_of(R"({"type":"offer","kind":"draw"})") == "cannot_offer");
    game.classic.stream.close();
    CHECK(game.native.expect("over").at("winner") == 0);
}

TEST_CASE("a classic client is told that the relay is full", "[relay]") {
    RelayOptions options = on_loopback();
    options.lobby.max_rooms = 1;
    const BackgroundRelay relay(options);
    Wire occupant(relay.port());
    occupant.enter(R"({"type":"create"})");
    Classic classic(relay, "jo");
    classic.say("in|");
    CHECK(classic.hear() == "full|");
    CHECK(classic.stream.read_rest().empty());
}

}  // namespace
}  // namespace gomoku::test
