#include "support/catch.hpp"
#include "support/fake_engine.hpp"
#include "support/process.hpp"
#include "support/wire.hpp"

namespace gomoku::test {
namespace {

struct Match {
    Match(const std::string& settings, Words flags) : bot(with_room(settings, std::move(flags))) {
        state = ann.expect_status("playing");
    }

    Words with_room(const std::string& settings, Words flags) {
        ann.enter(R"({"type":"create","room":"R","settings":{)" + settings + "}}");
        flags.insert(flags.begin(), {program("gomoku"), "bot", "--room", "r", "--host",
                                     "127.0.0.1:" + std::to_string(relay.port())});
        return flags;
    }

    /// Returns the bot's answer.
    Json play(int x, int y) {
        ann.move(x, y);
        ann.expect("moved");
        return ann.expect("moved");
    }

    BackgroundRelay relay{on_loopback()};
    Wire ann{relay.port()};
    Process bot;
    Json state;
};

TEST_CASE("an external engine is marked as a bot, told the rule and the clock, and may chatter",
          "[tools]") {
    const FakeEngine engine(
        R"(printf 'MESSAGE \326\320 1,1\nDEBUG\n\nthinking\r%s,0\r\n' $n; n=$((n+1)))");
    Match match(R"("rule":"caro","size":9,"clock":{"initial_ms":600000})",
                {"--engine", engine.file()});
    CHECK(match.state.at("players").at(1).at("kind") == "bot");
    CHECK(match.state.at("players").at(1).at("name") == "pbrain-fake");
    CHECK(match.play(4, 4).at("x") == 0);
    CHECK(match.play(5, 5).at("x") == 1);
    for (const char* line : {"START 9\r", "INFO rule 9\r", "INFO timeout_match 600000\r",
                             "4,4,2\r\nDONE", "TURN 5,5\r"}) {
        CAPTURE(line);
        CHECK(contains(engine.heard(), line));
    }
    match.ann.send(R"({"type":"leave"})");
    CHECK(match.bot.wait() == 0);
}

TEST_CASE("an engine that fails resigns its own game, and says why", "[tools]") {
    const auto [on_turn, why] = GENERATE(table<std::string, std::string>({
        {"sleep 600", "did not answer in time"},
        {"kill -9 $$", "ended unexpectedly"},
        {"yes MESSAGE and so on and so forth, for as long as anyone will listen",
         "writes without end"},
        {"echo 7,7", "illegal move. (7,7)"},
        {"echo -1,99", "illegal move. (-1,99)"},
    }));
    const FakeEngine engine(on_turn);
    Match match("", {"--engine", engine.file(), "--move-time",
                     on_turn.starts_with("sleep") ? "0" : "60000"});
    match.ann.move(7, 7);
    CHECK(contains(match.ann.expect("chat").at("text").as_string(), why));
    CHECK(match.ann.expect("over").at("winner") == 0);
    CHECK(match.bot.wait() == 1);
    CHECK(contains(match.bot.err.read_rest(), why));
}

TEST_CASE("an engine may be slow over its first move, for which it sets up its tables", "[tools]") {
    const FakeEngine engine("sleep 2.2; echo 0,0");
    Match match("", {"--engine", engine.file(), "--move-time", "0"});
    CHECK(match.play(7, 7).at("x") == 0);
}

TEST_CASE("an engine that cannot be started takes no seat", "[tools]") {
    const Listener relay(false);
    const Finished bot = run({program("gomoku"), "bot", "--host",
                              "127.0.0.1:" + std::to_string(relay.port()), "--engine", "/no/such"});
    CHECK(bot.status == 1);
    CHECK(contains(bot.err, "The engine cannot be started. (/no/such: No such file or directory)"));
}

TEST_CASE("our engine, run as an external one, plays Swap2, a take-back and a rematch", "[tools]") {
    Match match(R"("opening":"swap2")",
                {"--engine", program("pbrain-gomoku"), "--move-time", "100"});
    for (const int at : {7, 0, 8}) match.ann.move(at, at);
    CHECK(match.ann.expect("chosen").at("option") == "black");
    match.play(14, 0);
    match.ann.send(R"({"type":"offer","kind":"undo"})");
    CHECK(match.ann.expect("undone").at("moves").as_array().size() == 3);
    CHECK(match.play(0, 14).at("colour") == "black");
    match.ann.send(R"({"type":"resign"})");
    match.ann.send(R"({"type":"offer","kind":"rematch"})");
    for (int stone = 0; stone < 3; ++stone) CHECK(match.ann.expect("moved").at("seat") == 1);
}

TEST_CASE("ours chooses a colour for an engine that cannot read Swap2's stones", "[tools]") {
    const FakeEngine engine("echo ERROR no colour; echo 3,2 5,4 4,5", "SWAP2BOARD*) ;;");
    Match match(R"("opening":"swap2")", {"--engine", engine.file(), "--move-time", "100"});
    for (const int at : {7, 0, 8}) match.ann.move(at, at);
    CHECK(match.ann.expect("chosen").at("option") == "black");
    CHECK(contains(engine.heard(), "SWAP2BOARD"));
}

TEST_CASE("ours takes the opening's steps for an outside engine, which then plays on", "[tools]") {
    const FakeEngine engine("echo 0,0");
    const BackgroundRelay relay(on_loopback());
    Wire ann(relay.port());
    ann.enter(R"({"type":"create","version":2,"room":"R","settings":{"opening":"soosyrv8"}})");
    const Process bot({program("gomoku"), "bot", "--host",
                       "127.0.0.1:" + std::to_string(relay.port()), "--room", "R", "--engine",
                       engine.file(), "--level", "2"});
    ann.expect("started");
    for (const int y : {7, 6, 5}) ann.move(7, y);
    REQUIRE(ann.expect("chosen").at("option") == "black");
    ann.move(14, 14);
    ann.send(R"({"type":"declare","count":3})");
    CHECK(ann.expect("chosen").at("count") == 3);
    REQUIRE(ann.expect("chosen").at("option") == "black");
    const Json kept = ann.expect("chosen").at("points").at(2);
    ann.send(serialize(Json{{"type", "select"}, {"x", kept.at(0)}, {"y", kept.at(1)}}));
    ann.move(14, 12);
    for (int stone = 5; stone < 7; ++stone) ann.expect("moved");
    CHECK(ann.expect("moved").at("x") == 0);
    CHECK_FALSE(contains(engine.heard(), "SWAP2BOARD"));
}

TEST_CASE("the bot in the protocol's manual plays our engine to the end", "[tools]") {
    const std::string manual = bytes_of(GOMOKU_SOURCE_DIR "/docs/protocol.md");
    const std::string text = manual.substr(manual.find("```python\n") + 10);
    const BackgroundRelay relay(on_loopback());
    const std::string port = std::to_string(relay.port());
    Process ours({program("gomoku"), "bot", "--host", "127.0.0.1", "--port", port, "--room", "R",
                  "--level", "5"});
    ours.out.read_until("Seated in room R.");
    const Finished theirs =
        run({"python3", "-c", text.substr(0, text.find("```")), "127.0.0.1", port, "R"});
    CHECK(theirs.err.empty());
    CHECK(theirs.out == "I lost: five\n");
    CHECK(ours.wait() == 0);
}

}  // namespace
}  // namespace gomoku::test
