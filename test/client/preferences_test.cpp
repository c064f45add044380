#include "gomoku/client/preferences.hpp"

#include <fstream>
#include <utility>

#include "gomoku/client/address.hpp"

#include "support/catch.hpp"
#include "support/process.hpp"

namespace gomoku::test {
namespace {

using namespace client;

TEST_CASE("preferences come back as they were saved", "[client]") {
    const TemporaryFolder folder;
    const auto file = folder.path() / "new" / "client.json";
    CHECK(load_preferences(file).preferences == Preferences{});
    const Preferences chosen{"小明 \"#1\"",
                             "[::1]:9",
                             "LUNCH",
                             {.size = 9, .rule = Rule::caro},
                             Language::chinese,
                             "cat.png",
                             false,
                             true,
                             Rule::renju,
                             Opener::random,
                             {"/home/ann/cat.png"}};
    save_preferences(chosen, file);
    CHECK(load_preferences(file).preferences == chosen);
}

TEST_CASE("preferences edited in Notepad, or by a later version, still load", "[client]") {
    const TemporaryFolder folder;
    std::ofstream(folder.path() / "p")
        << "\xEF\xBB\xBF{\r\n \"name\": \"Ann\", \"hat\": 1\r\n}\r\n";
    CHECK(load_preferences(folder.path() / "p").preferences == Preferences{.name = "Ann"});
}

TEST_CASE("damaged preferences are reported and set aside", "[client]") {
    const TemporaryFolder folder;
    std::ofstream(folder.path() / "p") << GENERATE(R"({"name":"An)", R"({"settings":{"size":99}})");
    const LoadedPreferences loaded = load_preferences(folder.path() / "p");
    CHECK(loaded.damage);
    CHECK(loaded.preferences == Preferences{});
    CHECK(std::filesystem::exists(folder.path() / "p.damaged"));
}

TEST_CASE("an address is read as people type it, and written so that it reads back", "[client]") {
    const std::vector<std::pair<std::string, Address>> cases{
        {" example.org ", {"example.org"}},
        {"example.org:80", {"example.org", 80}},
        {"::1", {"::1"}},
        {"[::1]", {"::1"}},
        {"[::1]:80", {"::1", 80}},
        {"１２７。0。0。1：80", {"127.0.0.1", 80}}};
    for (const auto& [typed, address] : cases) {
        CHECK(parse_address(typed) == address);
        CHECK(parse_address(to_string(address)) == address);
    }
    CHECK(parse_destination("http://10.0.0.5:31500/?room=tea&watch") ==
          Destination{{"10.0.0.5"}, "TEA", true});
    CHECK(parse_destination("HTTPS://[::1]/five/") == Destination{{"::1", 443, true}});
    CHECK(parse_destination("tls://host") == Destination{{"host", default_tls_port, true}});
    for (const char* bad :
         {"", "a b", "host:", "host:0", "host:70000", "host:x", "http://host", "[::1"}) {
        CHECK_FALSE(parse_address(bad));
    }
}

}  // namespace
}  // namespace gomoku::test
