#include <csignal>

#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/wire.hpp"

namespace gomoku::test {
namespace {

Words relay_on(const std::string& port) {
    return {program("relay"), "--bind", "127.0.0.1", "--port", port};
}

std::string announced_port(Process& relay) {
    relay.out.read_until("listening on 127.0.0.1:");
    return relay.out.read_until("\n");
}

TEST_CASE("the relay stops cleanly on a signal, and restarts on the same port at once", "[relay]") {
    Process relay(relay_on("0"));
    const std::string port = announced_port(relay);
    Wire ann(static_cast<std::uint16_t>(std::stoi(port)));
    ann.send(R"({"type":"create","room":"LUNCH"})");
    const std::string token(ann.expect("seated").at("token").as_string());

    relay.signal(GENERATE(SIGINT, SIGTERM));
    CHECK(ann.expect("error").at("code") == "shutting_down");
    CHECK(relay.wait() == 0);
    CHECK(relay.out.read_rest().empty());
    const std::string log = relay.err.read_rest();
    CHECK(contains(log, "room LUNCH: opened"));
    CHECK_FALSE(contains(log, token));

    Process again(relay_on(port));
    CHECK(announced_port(again) == port);
}

TEST_CASE("the relay says plainly that its port is taken", "[relay]") {
    const Listener squatter;
    const std::string port = std::to_string(squatter.port());
    const Finished finished = run(relay_on(port));
    CHECK(finished.status == 1);
    CHECK(contains(finished.err, "relay: port " + port + " is already in use"));
}

TEST_CASE("a wrong flag gets one line and status 2", "[relay]") {
    const Finished finished = run(relay_on(GENERATE("70000", "-1", "many")));
    CHECK(finished.status == 2);
    CHECK(contains(finished.err, "--port"));
    CHECK(finished.err.find('\n') == finished.err.size() - 1);
}

}  // namespace
}  // namespace gomoku::test
