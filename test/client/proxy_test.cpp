// Runs packaging/haproxy.cfg in front of two real relays.

#include <cstdlib>

#include <fcntl.h>

#include "support/http_wire.hpp"
#include "support/relay_process.hpp"
#include "support/session_fixture.hpp"
#include "support/web_wire.hpp"

namespace gomoku::test {
namespace {

constexpr const char* configuration = GOMOKU_SOURCE_DIR "/packaging/haproxy.cfg";

Words shard(const char* initials, const std::filesystem::path& data) {
    return relay_command(
        {"--proxy-protocol", "--code-initials", initials, "--verbose", "--data", data});
}

class Site {
public:
    Site() {
        run({"openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256",
             "-nodes", "-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost", "-out",
             certificate(), "-keyout", certificate() + ".key"});
        // HAProxy inherits the sockets, so no other program can take their ports first.
        for (const Listener* port : {&plain, &tls}) fcntl(port->descriptor(), F_SETFD, 0);
        haproxy_.emplace(Words{"/usr/sbin/haproxy", "-db", "-n", "100", "-f", configuration},
                         Words{"GOMOKU_PLAIN=fd@" + std::to_string(plain.descriptor()),
                               "GOMOKU_TLS=fd@" + std::to_string(tls.descriptor()),
                               "GOMOKU_CERTIFICATE=" + certificate(),
                               "GOMOKU_FIRST=127.0.0.1:" + first.port_text,
                               "GOMOKU_SECOND=127.0.0.1:" + second.port_text,
                               geteuid() == 0 ? "USER=root" : "GOMOKU_NOT_ROOT=1"});
    }

    /// In the kernel's words.
    std::string proxy_status() const {
        return bytes_of("/proc/" + std::to_string(haproxy_->id()) + "/status");
    }

    std::string certificate() const { return folder_.path() / "relay.pem"; }

    Finished visit_by_tls(const std::string& host, const Words& environment) const {
        return run({program("gomoku-client"), "--terminal", "--tls", "--host", host, "--port",
                    std::to_string(tls.port()), "--room", "tea"},
                   "say over TLS\nquit\n", environment);
    }

    TemporaryFolder data;
    RelayProcess first{shard("ACDEFHJK34", data.path() / "first")};
    RelayProcess second{shard("MNPRTWXY79", data.path() / "second")};
    Listener plain;
    Listener tls;

private:
    TemporaryFolder folder_;
    std::optional<Process> haproxy_;
};

TEST_CASE("HAProxy sends a room to the relay of its code, and the rest to the first", "[client]") {
    Site site;
    Wire ann(site.plain.port());
    for (const char* part : {R"({"type":"create","ro)", R"(om":"tea"})", "\n{\"type\":\"ping\"}\n"})
        ann.stream.write(part);
    ann.expect("pong");
    site.second.err.read_until("room TEA: opened");

    Wire bo(site.plain.port());
    const std::string code(bo.enter(R"({"type":"join"})").at("room").as_string());
    site.first.err.read_until("room " + code + ": opened");
    CHECK(Wire(site.plain.port()).enter(R"({"type":"watch","room":")" + code + "\"}").at("room") ==
          code.c_str());
    Stream classic = connect_to(site.plain.port());
    classic.write("join|");
    CHECK(classic.read_once().starts_with("success|"));
}

TEST_CASE("HAProxy serves the page, and sends a WebSocket to the relay of its code", "[client]") {
    Site site;
    CHECK(contains(fetch(site.plain.port(), "GET /?room=TEA HTTP/1.1\r\n\r\n"), "<!doctype html>"));
    for (const auto& [code, relay] : {std::pair{"tea", &site.second}, {"Ale", &site.first}}) {
        WebWire ann(site.plain.port(), std::string("/ws?guided&room=") + code);
        ann.send(std::string(R"({"type":"create","room":")") + code + "\"}");
        const std::string room(ann.expect("seated").at("room").as_string());
        relay->err.read_until("room " + room + ": opened");
    }
}

TEST_CASE("through HAProxy one connection's requests each reach their own relay", "[client]") {
    const Site site;
    const auto finished_game_in = [&](const std::string& room) {
        Wire ann(site.plain.port());
        ann.enter(R"({"type":"create","room":")" + room + "\"}");
        Wire bo(site.plain.port());
        bo.enter(R"({"type":"join","room":")" + room + "\"}");
        ann.move(7, 7);
        ann.send(R"({"type":"resign"})");
        return "/game/" + std::string(bo.expect("over").at("game").as_string()) + ".sgf";
    };
    const std::string on_first = finished_game_in("ALE");
    const std::string on_second = finished_game_in("TEA");
    HttpWire browser(site.plain.port());
    for (const std::string& target : Words{"/", on_second, on_first, on_second, "/icon.svg"})
        CHECK(browser.get(target, "Cookie: " + std::string(32000, 'x') + "\r\n").status() == "200");
}

TEST_CASE("HAProxy sends a tournament, a club and a card to their own relay", "[client]") {
    const Site site;
    const auto ask = [&](const char* type, boost::json::object fields) {
        fields.insert({{"type", type}, {"version", 2}, {"key", std::string(32, 'k')}});
        Wire wire(site.plain.port());
        wire.send(serialize(fields));
        return wire.next();
    };
    for (const char* initial : {"A", "M"}) {
        const Json club = ask("new_club", {{"title", "C"}, {"room", initial}});
        const Json code =
            ask("new_tournament", {{"title", "T"}, {"club", club.at("code")}}).at("code");
        CHECK(contains(initial[0] == 'A' ? "ACDEFHJK34" : "MNPRTWXY79",
                       code.as_string().subview(0, 1)));
        CHECK(ask("set_tournament", {{"tournament", code}, {"published", true}}).at("code") ==
              code);
        CHECK(ask("use_card", {{"card", club.at("invitation")}}).at("code") == club.at("code"));
        CHECK(HttpWire(site.plain.port())
                  .get("/tournament/" + std::string(code.as_string()) + ".csv")
                  .status() == "200");
    }
}

TEST_CASE("HAProxy does not stay root", "[client]") {
    const Site site;
    REQUIRE(HttpWire(site.plain.port()).get("/healthz").body == "ok\n");
    const std::string status = site.proxy_status();
    CHECK(contains(status, "\nUid:\t"));
    CHECK_FALSE((contains(status, "\nUid:\t0\t") || contains(status, "\nGid:\t0\t")));
}

TEST_CASE("both lists, game links and being forgotten reach both relays behind HAProxy",
          "[client]") {
    const Site site;
    const UserData user;
    const std::uint16_t port = site.plain.port();
    for (const char* room : {"ALE", "TEA"}) {
        Wire host = game_left_for_later(user, port, room);
        resign_and_leave(host);
        game_left_for_later(user, port, room + std::string("2"), R"({"days":1})");
    }
    CHECK(user.unfinished().size() == 2);
    const std::vector<FinishedGame> games = user.finished();
    REQUIRE(games.size() == 2);
    for (const FinishedGame& game : games) {
        const std::string link = user.keys().game_link(game.address, game.game).value();
        CHECK(contains(run({program("gomoku-client"), "--terminal", link}).out, "Bo resigned."));
    }

    const std::string key = user.key(port);
    CHECK(run({program("gomoku-client"), "--forget-me"}, "yes\n", user.environment()).status == 0);
    user.keys().adopt({"127.0.0.1", port}, key, user.path("unfinished"));
    CHECK((user.unfinished().empty() && user.finished().empty()));
}

TEST_CASE("with --tls the client needs a trusted certificate, for that very host", "[client]") {
    const Site site;
    const Words trusting{"SSL_CERT_FILE=" + site.certificate()};
    Wire ann(site.plain.port());
    ann.enter(R"({"type":"create","room":"TEA"})");

    const Finished stranger = site.visit_by_tls("localhost", {});
    CHECK(contains(stranger.err, "cannot be trusted. (self-signed certificate)"));
    CHECK(stranger.status == 1);
    CHECK(contains(site.visit_by_tls("127.0.0.1", trusting).err,
                   "cannot be trusted. (IP address mismatch)"));
    CHECK(site.visit_by_tls("localhost", trusting).status == 0);
    CHECK(ann.expect("chat").at("text") == "over TLS");
}

}  // namespace
}  // namespace gomoku::test
