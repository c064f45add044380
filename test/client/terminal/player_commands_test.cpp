#include "support/relay_process.hpp"
#include "support/session_fixture.hpp"

namespace gomoku::test {
namespace {

Finished run_as(const UserData& user, Words flags, const std::string& input = {}) {
    flags.insert(flags.begin(), {program("gomoku-client"), "--terminal"});
    return run(flags, input, user.environment());
}

TEST_CASE("no way out of the terminal resigns a game over days", "[terminal]") {
    const BackgroundRelay relay(on_loopback());
    const UserData user;
    const Wire host = game_left_for_later(user, relay.port(), "TEA", R"({"days":3})");
    for (const char* input : {"quit\n", "leave\n", ""})
        CHECK(contains(run_as(user, {"--continue"}, input).out, "The game is kept."));
    Process waiting({program("gomoku-client"), "--terminal", "--continue"}, user.environment());
    waiting.out.read_until("Your turn");
    waiting.signal(SIGINT);
    CHECK(waiting.wait() == 130);
    const std::string list = run_as(user, {"--my-games"}).out;
    CHECK(contains(list, "Against Bo · Freestyle · 15×15 · 3 days a move · TEA"));
    CHECK(contains(list, "--room TEA --resume"));
}

TEST_CASE("a device link makes another computer the player, until it signs out or is forgotten",
          "[terminal]") {
    const TemporaryFolder data;
    const RelayProcess relay(relay_command({"--data", data.path()}));
    const UserData home;
    const UserData work;
    Wire host = game_left_for_later(home, relay.port, "TEA", R"({"days":3})");
    const Wire other = game_left_for_later(work, relay.port, "OWN");
    const Finished shown = run_as(home, {"--device-link"});
    CHECK(contains(shown.err, "secret"));
    const std::string link = shown.out.substr(0, shown.out.find('\n'));

    CHECK(run_as(work, {"--adopt", link}, "no\n").status == 1);
    CHECK(work.key(relay.port) != home.key(relay.port));
    const Finished adopted = run_as(work, {"--host", link}, "yes\n");
    CHECK_FALSE(contains(adopted.out + adopted.err, home.key(relay.port)));
    CHECK(work.unfinished().at(0).plan.room == "TEA");
    CHECK(run_as(work, {"--rename", "Anna"}).status == 0);

    CHECK(run_as(work, {"--sign-out"}, "yes\n").status == 0);
    CHECK(work.unfinished().empty());
    CHECK(run_as(home, {"--forget-me"}, "yes\n").status == 0);
    CHECK(home.keys().all().empty());
    CHECK(host.expect("over").at("winner") == 0);
}

TEST_CASE("a key stays until its relay has answered the request to forget", "[terminal]") {
    const Listener down(false);
    const UserData user;
    user.keys().adopt({"127.0.0.1", down.port()}, std::string(32, 'k'), user.path("unfinished"));
    CHECK(run_as(user, {"--forget-me"}, "yes\n").status == 1);
    CHECK(user.keys().all().size() == 1);
}

TEST_CASE("a finished game's link is printed, and shows the game to anyone", "[terminal]") {
    const TemporaryFolder data;
    const RelayProcess relay(relay_command({"--data", data.path()}));
    const UserData user;
    const Wire host = game_left_for_later(user, relay.port, "TEA");
    const std::string out = run_as(user, {"--continue"}, "i9\nresign\n").out;
    const std::size_t start = out.rfind("http://");
    REQUIRE(start != std::string::npos);
    const std::string link = out.substr(start, out.find('\n', start) - start);
    const Finished shown = run_as(UserData(), {link});
    CHECK(contains(shown.out, "Ann resigned. Bo (Black) wins."));
    CHECK(contains(shown.out, "1. h8  2. i9"));
    CHECK(contains(run_as(UserData(), {link + "X"}).err, "no finished game"));
}

}  // namespace
}  // namespace gomoku::test
