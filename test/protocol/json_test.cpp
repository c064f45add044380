#include "gomoku/protocol/json.hpp"

#include "support/catch.hpp"
#include "support/rng.hpp"
#include "support/wire.hpp"

namespace gomoku::test {
namespace {

std::string code_of(const std::string& line) {
    const auto parsed = parse_command(line);
    return std::holds_alternative<Refusal>(parsed) ? std::get<Refusal>(parsed).code : "ok";
}

Json respelled(const std::string& line) {
    return json(to_json(std::get<Command>(parse_command(line))));
}

const std::vector<std::string> every_command{
    R"({"type":"join","name":"Ann","bot":false})",
    R"({"type":"join","name":"小明","room":"午饭","bot":true})",
    R"({"type":"create","name":"","room":"A","settings":{"size":9,"rule":"renju","opening":"swap2","seats":2,
        "computers":0,"level":3,"clock":{"initial_ms":5,"increment_ms":1},"public":true,"chat":false},"bot":false})",
    R"({"type":"watch","name":"","room":"A"})",
    R"({"type":"resume","room":"A","token":"t"})",
    R"({"type":"list","page":2})",
    R"({"type":"ping","id":1,"again_ms":9})",
    R"({"type":"add_computer","level":2})",
    R"({"type":"claim"})",
    R"({"type":"move","x":7,"y":8,"ply":0})",
    R"({"type":"pass"})",
    R"({"type":"choose","option":"place_two"})",
    R"({"type":"undo"})",
    R"({"type":"resign"})",
    R"({"type":"leave"})",
    R"({"type":"chat","text":"<b>\"hi\"</b>"})",
    R"({"type":"offer","kind":"undo","ply":4})",
    R"({"type":"accept","kind":"draw"})",
    R"({"type":"decline","kind":"rematch"})",
    R"({"type":"start"})",
    R"({"type":"remove","seat":2})",
    R"({"type":"set_chat","on":false})",
};

TEST_CASE("every command is written as it is read", "[protocol]") {
    for (const std::string& line : every_command) CHECK(respelled(line) == json(line));
}

TEST_CASE("unknown fields are ignored, and names and codes are tidied", "[protocol]") {
    CHECK(
        respelled(
            R"({"type":"join","version":1,"mood":[1],"name":" A\u001bn\nn ","room":" ｌunch"})") ==
        json(R"({"type":"join","name":"A n n","room":"LUNCH","bot":false})"));
}

TEST_CASE("a malformed command is a bad message", "[protocol]") {
    const std::string line = GENERATE(
        as<std::string>(), "hello", "[]", "{}", R"({"type":7})", R"({"type":""})",
        R"({"type":"dance"})", R"({"type":"move","x":1})", R"({"type":"move","x":"1","y":1})",
        R"({"type":"move","x":1.5,"y":1})", R"({"type":"move","x":null,"y":null})",
        R"({"type":"join","room":"a b"})", R"({"type":"watch"})", R"({"type":"chat","text":" "})",
        R"({"type":"remove","seat":-1})", "{\"type\":\"join\",\"name\":\"\xFF\"}",
        R"({"type":"join","name":")" + std::string(33, 'a') + "\"}",
        R"({"type":"chat","text":")" + std::string(301, 'a') + "\"}",
        R"({"type":"ping","deep":)" + std::string(16, '[') + std::string(16, ']') + "}");
    CHECK(code_of(line) == "bad_message");
}

TEST_CASE("a refusal names the field at fault", "[protocol]") {
    CHECK(std::get<Refusal>(parse_command(R"({"type":"move","x":1})")).message ==
          "'y' is missing.");
    CHECK(
        std::get<Refusal>(parse_command(R"({"type":"create","settings":{"rule":"go"}})")).message ==
        "'rule' must be one of freestyle, standard, renju, caro.");
    CHECK(code_of(R"({"type":"join","version":3})") == "bad_version");
}

TEST_CASE("settings that are wrong, or do not go together, are bad settings", "[protocol]") {
    const std::string settings = GENERATE(
        "7", R"({"size":4})", R"({"size":23})", R"({"size":"9"})", R"({"seats":1})",
        R"({"seats":4})", R"({"seats":3,"rule":"renju"})", R"({"seats":3,"rule":"caro"})",
        R"({"seats":3,"opening":"swap2"})", R"({"clock":{}})", R"({"opening":"pro","size":20})",
        R"({"opening":"rif","size":7})", R"({"clock":{"initial_ms":0}})",
        R"({"clock":{"initial_ms":1e18}})", R"({"clock":{"initial_ms":9,"increment_ms":-1}})",
        R"({"computers":2})", R"({"level":0})");
    CHECK(code_of(R"({"type":"create","settings":)" + settings + "}") == "bad_settings");
}

TEST_CASE("a damaged command is refused, or reads as one that is written back the same",
          "[protocol]") {
    Rng rng(5);
    int accepted = 0;
    for (int round = 0; round < 5000; ++round) {
        std::string line = rng.pick(every_command);
        line[rng.below(static_cast<int>(line.size()))] =
            rng.pick(std::string("0-9e\"{}[],:\\ a\x80"));
        if (code_of(line) != "ok") continue;
        ++accepted;
        const Json once = respelled(line);
        REQUIRE(respelled(serialize(once)) == once);
    }
    CHECK(accepted > 100);
}

TEST_CASE("a client skips unknown types and cleans what a relay says", "[protocol]") {
    CHECK_FALSE(parse_message(R"({"type":"weather"})"));
    CHECK_THROWS_AS(parse_message(R"({"type":"moved"})"), JsonError);
    const auto chat =
        parse_message(R"({"type":"chat","seat":null,"name":"\u001b]0;","text":"a\u009bb"})");
    CHECK(std::get<ChatLine>(chat.value()).name == "]0;");
    CHECK(std::get<ChatLine>(chat.value()).text == "a b");
}

}  // namespace
}  // namespace gomoku::test
