#include <csignal>
#include <cstdint>
#include <optional>
#include <string>

#include "support/catch.hpp"
#include "support/fake_engine.hpp"
#include "support/relay_process.hpp"
#include "support/wire.hpp"

namespace gomoku::test {
namespace {

Words bot_at(std::uint16_t port, Words flags) {
    flags.insert(flags.begin(),
                 {program("gomoku"), "bot", "--host", "127.0.0.1:" + std::to_string(port)});
    return flags;
}

/// The lobby's one room, once a bot waits alone in another than `last`.
Json bots_lobby_room(std::uint16_t port, const Json& last = nullptr) {
    Json room;
    REQUIRE(eventually([&] {
        Wire visitor(port);
        visitor.send(R"({"type":"list","version":2})");
        const Json rooms = visitor.expect("rooms").at("rooms");
        if (rooms.as_array().empty()) return false;
        room = rooms.at(0);
        return room.at("kinds") == json(R"(["bot"])") && room.at("room") != last;
    }));
    return room;
}

Wire challenger_of(std::uint16_t port, const Json& room) {
    Wire wire(port);
    wire.send(serialize(Json{{"type", "join"}, {"name", "Ann"}, {"room", room.at("room")}}));
    wire.expect_status("playing");
    return wire;
}

TEST_CASE("a bot opens its room with the client's flags", "[tools]") {
    const BackgroundRelay relay(on_loopback());
    const Process bot(bot_at(relay.port(), {"--opening", "rif", "--size", "13", "--clock", "2+1",
                                            "--level", "2", "--public", "--no-chat"}));
    const Json settings = bots_lobby_room(relay.port()).at("settings");
    CHECK(settings.at("rule") == "renju");
    CHECK(settings.at("opening") == "rif");
    CHECK(settings.at("size") == 13);
    CHECK(settings.at("clock") == json(R"({"initial_ms":120000,"increment_ms":1000})"));
    CHECK(settings.at("chat") == false);
    CHECK(settings.at("computers") == 0);
}

TEST_CASE("a bot does not sit down in a room that contradicts its flags", "[tools]") {
    const BackgroundRelay relay(on_loopback());
    Wire ann(relay.port());
    ann.enter(R"({"type":"create","room":"R","settings":{"size":9,"rule":"caro"}})");
    const Finished refused = run(bot_at(relay.port(), {"--room", "R", "--rule", "renju"}));
    CHECK(refused.status == 1);
    CHECK(contains(refused.err, "Room R exists with another --rule: it is Caro · 9×9."));

    const Process bot(bot_at(relay.port(), {"--room", "R", "--rule", "caro", "--name", "Second"}));
    CHECK(ann.expect("joined").at("name") == "Second");
}

TEST_CASE("a bot's flags that conflict are named", "[tools]") {
    const auto [flags, why] = GENERATE(table<Words, std::string>({
        {{"--lobby", "--games", "2"}, "--lobby and --games"},
        {{"--lobby", "--room", "R"}, "--lobby and --room"},
        {{"--lobby", "--seats", "3"}, "for two"},
        {{"--tournament", "K7XWDA3M", "--rule", "caro"}, "--tournament and --rule"},
        {{"--tournament", "K7XWDA3M", "--games", "2"}, "--tournament and --games"},
        {{"--engine", "x", "--seats", "3"}, "for two"},
        {{"--idle", "5"}, "--idle needs --lobby"},
        {{"--log", "x"}, "--log needs --engine"},
        {{"--games", "0"}, "--games must be from 1"},
        {{"--clock", "soon"}, "such as 5+3"},
    }));
    const Listener nobody(false);
    const Finished bot = run(bot_at(nobody.port(), flags));
    CHECK(bot.status == 2);
    CHECK(contains(bot.err, why));
}

TEST_CASE("two bots play a match, opening in turn, and each prints the score", "[tools]") {
    // Each fills a row of its own, so whoever opens wins.
    const FakeEngine top("echo $n,0; n=$((n+1))");
    const FakeEngine below("echo $n,2; n=$((n+1))");
    const BackgroundRelay relay(on_loopback());
    Process first(bot_at(relay.port(), {"--room", "R", "--games", "3", "--engine", top.file()}));
    first.out.read_until("Seated in room R.");
    const Finished second = run(bot_at(
        relay.port(), {"--room", "R", "--games", "3", "--engine", below.file(), "--name", "Bo"}));
    CHECK(second.status == 0);
    CHECK(contains(second.out, "Score after 3 of 3 games: 1-2 (1 won, 0 drawn, 2 lost)"));
    first.out.read_until("Game 2 of 3 against Bo: lost as White in 9 moves. Score 1-1.");
    CHECK(first.out.read_rest().ends_with(
        "Score after 3 of 3 games: 2-1 (2 won, 0 drawn, 1 lost)\n"
        "  moving first:  2 won, 0 drawn, 0 lost\n  moving second: 0 won, 0 drawn, 1 lost\n"
        "  repeats of an earlier game: 1\n"));
    CHECK(first.wait() == 0);
}

TEST_CASE("a match ends with the shorter count, and one bot's count is enough", "[tools]") {
    const BackgroundRelay relay(on_loopback());
    const bool other_counts = GENERATE(true, false);
    Words flags{"--room", "R", "--level", "1"};
    if (other_counts) flags.insert(flags.end(), {"--games", "9"});
    Process other(bot_at(relay.port(), flags));
    CHECK(run(bot_at(relay.port(), {"--room", "R", "--level", "5", "--games", "2"})).status == 0);
    CHECK(contains(other.out.read_rest(),
                   other_counts ? "Score after 2 of 9 games" : "Score after 2 games"));
    CHECK(other.wait() == (other_counts ? 1 : 0));
    CHECK(contains(other.err.read_rest(), "opponent left after 2 of 9") == other_counts);
}

TEST_CASE("a match that is cut short still has its score", "[tools]") {
    const FakeEngine engine("if [ -e crash ]; then kill -9 $$; fi; echo 0,0");
    const BackgroundRelay relay(on_loopback());
    Wire ann(relay.port());
    ann.enter(R"({"type":"create","room":"R"})");
    Process bot(bot_at(relay.port(), {"--room", "R", "--games", "5", "--engine", engine.file()}));
    ann.expect("started");
    ann.send(R"({"type":"resign"})");
    ann.expect("offered");

    SECTION("by a signal") {
        ann.send(R"({"type":"accept","kind":"rematch"})");
        ann.expect("moved");
        bot.signal(SIGINT);
        CHECK(contains(bot.out.read_rest(), "Score after 1 of 5 games: 1-0"));
        CHECK(bot.wait() == 128 + SIGINT);
        CHECK(ann.expect("over").at("reason") == "resign");
    }
    SECTION("by a crash, which loses that game") {
        replace_file(engine.path() / "crash", "");
        ann.send(R"({"type":"accept","kind":"rematch"})");
        CHECK(contains(bot.out.read_rest(), "Score after 2 of 5 games: 1-1"));
        CHECK(contains(bot.err.read_rest(), "ended unexpectedly"));
        CHECK(bot.wait() == 1);
    }
    SECTION("by the opponent") {
        ann.send(R"({"type":"decline","kind":"rematch"})");
        CHECK(contains(bot.out.read_rest(), "Score after 1 of 5 games: 1-0"));
        CHECK(contains(bot.err.read_rest(), "declined a rematch after 1 of 5 games"));
        CHECK(bot.wait() == 1);
    }
}

TEST_CASE("the log has the whole dialogue, timed and harmless, and how the engine ended",
          "[tools]") {
    const FakeEngine engine(R"(printf 'MESSAGE \033[2J\377\n'; printf 'last words' >&2; exit 3)");
    const BackgroundRelay relay(on_loopback());
    Wire ann(relay.port());
    ann.enter(R"({"type":"create","room":"R"})");
    const std::string file = engine.path() / "log";
    replace_file(file, "earlier\n");
    Process bot(bot_at(relay.port(), {"--room", "R", "--engine", engine.file(), "--log", file}));
    const std::string id(ann.expect("started").at("game").as_string());
    ann.move(7, 7);
    CHECK(bot.wait() == 1);
    const std::string log = bytes_of(file);
    CAPTURE(log);
    CHECK_THAT(log.substr(0, log.find('#')),
               Catch::Matchers::Matches(R"(earlier\n\d{4}-\d\d-\d\d \d\d:\d\d:\d\d\.\d{3} )"));
    CHECK(contains(log, " # game " + id + " in room R\n"));
    for (const char* line :
         {" > START 15\n", " < OK\n", " > BOARD\n", " > 7,7,2\n", " < MESSAGE \\x1b[2J\uFFFD\n",
          " ! last words\n", " # exited with status 3\n"})
        CHECK(contains(log, line));
}

TEST_CASE("a log that cannot be opened stops the bot, and one that fills up does not", "[tools]") {
    const FakeEngine engine("echo 0,0");
    const BackgroundRelay relay(on_loopback());
    const auto logging_to = [&](const char* file) {
        return bot_at(relay.port(), {"--room", "R", "--engine", engine.file(), "--log", file});
    };
    const Finished refused = run(logging_to("/no/such/log"));
    CHECK(refused.status == 1);
    CHECK(contains(refused.err, "cannot write the log '/no/such/log': No such file"));

    Process bot(logging_to("/dev/full"));
    bot.out.read_until("Seated in room R.");
    bot.signal(SIGTERM);
    CHECK(bot.err.read_rest() ==
          "gomoku: cannot write the log '/dev/full': No space left on device; playing on\n");
}

TEST_CASE("a lobby bot is listed again after each challenger", "[tools]") {
    const BackgroundRelay relay(on_loopback());
    Process bot(bot_at(relay.port(), {"--lobby", "--level", "1", "--rule", "standard"}));
    Json last;
    for (int visit = 0; visit < 2; ++visit) {
        const Json room = bots_lobby_room(relay.port(), last);
        CHECK(room.at("settings").at("rule") == "standard");
        last = room.at("room");
        Wire ann = challenger_of(relay.port(), room);
        ann.move(7, 7);
        ann.send(R"({"type":"resign"})");
        ann.send(R"({"type":"offer","kind":"rematch"})");
        ann.expect("started");
        ann.expect("moved");
        ann.send(R"({"type":"leave"})");
    }
    bots_lobby_room(relay.port(), last);
    bot.signal(SIGINT);
    CHECK(contains(bot.out.read_rest(), "Score after 4 games: 4-0"));
}

TEST_CASE("a lobby bot warns a challenger who does not move, and then leaves", "[tools]") {
    const BackgroundRelay relay(on_loopback());
    const char* clock = GENERATE("none", "600+0");
    const Process bot(bot_at(relay.port(), {"--lobby", "--idle", "1", "--clock", clock}));
    const Json room = bots_lobby_room(relay.port());
    Wire ann = challenger_of(relay.port(), room);
    const std::string warning(ann.expect("chat").at("text").as_string());
    CHECK((contains(warning, "will leave in 1 s") && contains(warning, "1 秒后离开")));
    CHECK(ann.expect("left").at("seat") == 0);
    bots_lobby_room(relay.port(), room.at("room"));
}

TEST_CASE("a lobby bot outlasts a relay's restart, even if its room does not", "[tools]") {
    const TemporaryFolder data;
    const TemporaryFolder other_data;
    std::optional<RelayProcess> relay(std::in_place, relay_command({"--data", data.path()}));
    const std::uint16_t port = relay->port;
    Process bot(bot_at(port, {"--lobby", "--level", "1"}));
    bot.out.read_until("listed in the lobby");
    relay->kill();
    bot.out.read_until("Reconnecting…");
    const bool keeps_data = GENERATE(true, false);
    relay.emplace(
        relay_command({"--data", (keeps_data ? data : other_data).path()}, std::to_string(port)));
    Wire ann = challenger_of(port, bots_lobby_room(port));
    ann.move(7, 7);
    ann.expect("moved");
    CHECK(ann.expect("moved").at("seat") == 0);
}

TEST_CASE("a lobby bot that never reaches its relay says so", "[tools]") {
    const Listener nobody(false);
    const Finished bot = run(bot_at(nobody.port(), {"--lobby"}));
    CHECK(bot.status == 1);
    CHECK(contains(bot.err, "refused the connection"));
}

TEST_CASE("an engine that rejects the rule takes no seat, and is quoted", "[tools]") {
    const auto [answer, quoted] = GENERATE(table<std::string, std::string>({
        {"echo ERROR no rule 9 here", "ERROR no rule 9 here"},
        {"echo ERROR unsupported", "ERROR unsupported"},
        {"echo UNKNOWN", "UNKNOWN"},
        {"echo ERROR not Caro; exit", "ERROR not Caro"},
    }));
    const FakeEngine engine("echo 0,0", R"("INFO rule 9"*) )" + answer + " ;;");
    const BackgroundRelay relay(on_loopback());
    Wire ann(relay.port());
    ann.enter(R"({"type":"create","room":"R","settings":{"rule":"caro"}})");
    Words flags = GENERATE(Words{"--room", "R"}, Words{"--lobby", "--rule", "caro"});
    flags.insert(flags.end(), {"--engine", engine.file()});
    const Finished bot = run(bot_at(relay.port(), flags));
    CHECK(bot.status == 1);
    CHECK(bot.out.empty());
    CHECK(bot.err == "gomoku: The engine rejects the rule: Caro. (" + quoted + ")\n");
}

TEST_CASE("an engine that rejects the rule only with its move resigns", "[tools]") {
    const FakeEngine engine("echo ERROR bad rule; echo 0,0");
    const BackgroundRelay relay(on_loopback());
    Wire ann(relay.port());
    ann.enter(R"({"type":"create","room":"R","settings":{"rule":"renju","opener":"other"}})");
    Process bot(bot_at(relay.port(), {"--room", "R", "--engine", engine.file()}));
    CHECK(ann.expect("chat").at("text") == "The engine rejects the rule: Renju. (ERROR bad rule)");
    CHECK(bot.wait() == 1);
}

TEST_CASE("an engine's other complaints are not taken for a rejection of the rule", "[tools]") {
    const auto [rule, cases] = GENERATE(table<std::string, std::string>({
        {"freestyle", R"(INFO*) echo "UNKNOWN $line" ;;)"},
        {"caro", R"("INFO max_memory"*) echo ERROR too little memory ;;)"},
        {"caro", R"(START*) [ $n = 0 ] && echo OK || { echo ERROR started; exit; }; n=1 ;;)"},
    }));
    const FakeEngine engine("echo 3,4", cases);
    const BackgroundRelay relay(on_loopback());
    Wire ann(relay.port());
    ann.enter(R"({"type":"create","room":"R","settings":{"opener":"other","rule":")" + rule +
              R"("}})");
    const Process bot(bot_at(relay.port(), {"--room", "R", "--engine", engine.file()}));
    CHECK(ann.expect("moved").at("x") == 3);
}

}  // namespace
}  // namespace gomoku::test
