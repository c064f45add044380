#include <map>

#include "support/catch.hpp"
#include "support/lobby_fixture.hpp"

namespace gomoku::test {
namespace {

std::string create_under(const std::string& opening, const std::string& more = "") {
    return in_version_2(create_with(R"("rule":"renju","opening":")" + opening + '"' + more));
}

TEST_CASE("Soosyrv-8 is refereed over the wire, and survives a restart", "[relay]") {
    LobbyFixture relay;
    auto ann = relay.arrive(create_under("soosyrv8"));
    auto bo = relay.arrive(in_version_2(join));
    const auto answer = [](LobbyFixture& at, const auto& who, const std::string& line) {
        at.say(who, line);
        const Json& last = who->heard.back();
        return last.at("type") == "error" ? last.at("code") : last.at("ask");
    };
    CHECK(answer(relay, ann, R"({"type":"move","x":7,"y":6})") == "outside_zone");
    CHECK(answer(relay, ann, centre) == json(R"({"stone":"white","may_pass":false,
                   "opening":{"step":"stone","zone":{"side":3},"count":2,"then":"choice"}})"));
    relay.say(ann, R"({"type":"move","x":7,"y":6})");
    relay.say(ann, R"({"type":"move","x":8,"y":5})");
    CHECK(bo->heard.back().at("named_opening") == "D2");
    relay.say(bo, R"({"type":"choose","option":"white","ply":3})");
    relay.say(bo, R"({"type":"move","x":8,"y":6})");
    CHECK(answer(relay, bo, R"({"type":"declare","count":9})") == "bad_choice");
    relay.say(bo, R"({"type":"declare","count":2})");
    CHECK(answer(relay, ann, R"({"type":"choose","option":"white","ply":3})") == "stale");
    const Json ask = answer(relay, ann, R"({"type":"choose","option":"white","ply":4})");
    CHECK(std::ranges::count(ask.at("twins").as_array(), json("[[7,5],[8,7]]")) == 1);
    CHECK(answer(relay, bo, R"({"type":"propose","points":[[7,5],[8,7]]})") == "symmetric");
    relay.say(bo, R"({"type":"propose","points":[[7,5],[6,6]]})");

    LobbyFixture after;
    after.lobby.reopen(relay.journal.recover());
    ann = after.arrive(in_version_2(ann->resume()));
    CHECK(ann->heard.back().at("decisions") == json(R"([{"ply":3,"seat":1,"option":"white"},
        {"ply":4,"seat":1,"count":2},{"ply":4,"seat":0,"option":"white"},
        {"ply":4,"seat":1,"points":[[7,5],[6,6]]}])"));
    CHECK(answer(after, ann, R"({"type":"move","x":6,"y":6})") == "choice_wanted");
    CHECK(answer(after, ann, R"({"type":"select","x":8,"y":7})") == "bad_choice");
    CHECK(answer(after, ann, R"({"type":"select","x":6,"y":6})").at("stone") == "white");
    CHECK(ann->heard.back().at("colour") == "black");
    CHECK(ann->heard.back().at("turn") == 0);
}

TEST_CASE("a first release's client is kept from the newer openings", "[relay]") {
    LobbyFixture relay;
    relay.arrive(create_under("taraguchi10"));
    for (const std::string& line : {join, watch, create_with(R"("opening":"pro")")})
        CHECK(relay.arrive(line)->heard.back().at("code") == "upgrade_needed");
}

TEST_CASE("the relay's computer takes every step, and hints at ours", "[relay]") {
    const std::string opening = GENERATE("taraguchi10", "soosyrv8", "yamaguchi", "long_pro");
    const std::string opener = GENERATE("creator", "other");
    CAPTURE(opening, opener);
    LobbyFixture relay;
    const auto ann = relay.arrive(
        create_under(opening, R"(,"computers":1,"level":1,"opener":")" + opener + '"'));
    for (;;) {
        REQUIRE(eventually([&] {
            relay.run_posted();
            return ann->heard.back().at("turn") == 0;
        }));
        const Json ask = ann->heard.back().at("ask");
        if (!ask.as_object().contains("opening")) break;
        relay.say(ann, R"({"type":"hint"})");
        REQUIRE(relay.await(*ann, "hint "));
        const std::map<std::string, std::string> commands{{"stone", "move"},
                                                          {"choice", "choose"},
                                                          {"number", "declare"},
                                                          {"proposals", "propose"},
                                                          {"selection", "select"}};
        Json command = ann->heard.back();
        command.at("type") = commands.at(std::string(ask.at("opening").at("step").as_string()));
        relay.say(ann, serialize(command));
        REQUIRE(ann->heard.back().at("type") != "error");
    }
}

}  // namespace
}  // namespace gomoku::test
