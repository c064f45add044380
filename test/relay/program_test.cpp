#include <csignal>

#include "support/catch.hpp"
#include "support/relay_process.hpp"
#include "support/wire.hpp"

namespace gomoku::test {
namespace {

TEST_CASE("the relay stops cleanly on a signal, and restarts on the same port at once", "[relay]") {
    RelayProcess relay(relay_command());
    Wire ann(relay.port);
    ann.send(R"({"type":"create","room":"LUNCH"})");
    const std::string token(ann.expect("seated").at("token").as_string());

    relay.signal(GENERATE(SIGINT, SIGTERM));
    CHECK(ann.expect("error").at("code") == "shutting_down");
    CHECK(relay.wait() == 0);
    CHECK(relay.out.read_rest().empty());
    const std::string log = relay.err.read_rest();
    CHECK(contains(log, "room LUNCH: opened"));
    CHECK_FALSE(contains(log, token));

    const RelayProcess again(
        relay_command({"--data", relay.home() / ".local/share/gomoku/relay"}, relay.port_text));
    CHECK(Wire(relay.port).enter(R"({"type":"watch","room":"LUNCH"})").at("status") == "waiting");
}

TEST_CASE("the relay says plainly that its port is taken", "[relay]") {
    const Listener squatter;
    const std::string port = std::to_string(squatter.port());
    const Finished finished = run(relay_command({}, port));
    CHECK(finished.status == 1);
    CHECK(contains(finished.err, "relay: port " + port + " is already in use"));
}

TEST_CASE("a wrong flag gets one line and status 2", "[relay]") {
    const Finished finished = run(relay_command({}, GENERATE("70000", "-1", "many")));
    CHECK(finished.status == 2);
    CHECK(contains(finished.err, "--port"));
    CHECK(finished.err.find('\n') == finished.err.size() - 1);
}

}  // namespace
}  // namespace gomoku::test
