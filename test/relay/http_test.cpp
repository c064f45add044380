#include <sys/resource.h>

#include "support/catch.hpp"
#include "support/http_wire.hpp"
#include "support/lobby_fixture.hpp"
#include "support/relay_data.hpp"
#include "support/web_wire.hpp"

namespace gomoku::test {
namespace {

std::string hashed_folder(std::uint16_t port) {
    return "/" + attribute_in(HttpWire(port).get("/").body, "data-folder") + "/";
}

/// Its connections that the relay has closed.
std::ptrdiff_t count_closed(const std::vector<HttpWire>& wires) {
    return std::ranges::count_if(wires, [](const HttpWire& wire) {
        pollfd watched{wire.stream.descriptor(), POLLIN, 0};
        return poll(&watched, 1, 0) > 0;
    });
}

TEST_CASE("one connection serves many requests in order, until it is idle for too long",
          "[relay]") {
    RelayOptions options = on_loopback();
    options.patience = 2s;
    const BackgroundRelay relay(options);
    HttpWire browser(relay.port());
    // More than a session may leave unread.
    std::string requests;
    for (int i = 0; i < 20; ++i) requests += HttpWire::request("/3-slate.jpg");
    browser.stream.write(requests + "HEAD / HTTP/1.1\r\nHost: x\r\n\r\n" +
                         HttpWire::request("/game/X.sgf") + HttpWire::request("/healthz"));
    for (int i = 0; i < 20; ++i) CHECK(browser.next().body.ends_with("\xFF\xD9"));
    CHECK(browser.stream.read_until("\r\n\r\n").starts_with("HTTP/1.1 200"));
    CHECK(browser.next().head.starts_with("HTTP/1.1 404"));
    CHECK(browser.next().body == "ok\n");
    CHECK(browser.stream.read_rest().empty());
}

TEST_CASE("a connection is not kept if its next request could be mistaken or misrouted",
          "[relay]") {
    RelayOptions options = on_loopback();
    std::string request = HttpWire::request("/");
    SECTION("it says so") {
        request = HttpWire::request("/", "Connection: close\r\n");
    }
    SECTION("HTTP/1.0") {
        request = "GET / HTTP/1.0\r\nHost: x\r\n\r\n";
    }
    SECTION("it has a body") {
        request = HttpWire::request("/", "Content-Length: 4\r\n");
    }
    SECTION("it is malformed") {
        request = "GET /\n\n";
    }
    SECTION("there are other relays") {
        options.lobby.code_initials = "ACD";
    }
    const BackgroundRelay relay(options);
    HttpWire browser(relay.port());
    CHECK(browser.ask(request + HttpWire::request("/")).header("Connection") == "close");
    CHECK(browser.stream.read_rest().empty());
}

TEST_CASE("a request may have 32,768 bytes and no more, also after another", "[relay]") {
    const BackgroundRelay relay(on_loopback());
    const auto of_size = [](std::size_t size) {
        const std::size_t bare = HttpWire::request("/", "Cookie: \r\n").size();
        return HttpWire::request("/", "Cookie: " + std::string(size - bare, 'x') + "\r\n");
    };
    HttpWire browser(relay.port());
    CHECK(browser.ask(of_size(32768) + of_size(32768)).status() == "200");
    CHECK(browser.next().status() == "200");
    CHECK(browser.ask(of_size(32769)).status() == "431");
    CHECK(HttpWire(relay.port()).ask(of_size(32769)).status() == "431");
    CHECK(HttpWire(relay.port()).ask("GET /" + std::string(32764, 'x')).status() == "431");
    CHECK(WebWire(relay.port(), "/ws", "Cookie: " + std::string(32000, 'x') + "\r\n").status ==
          "101");
}

TEST_CASE("a spare socket is closed without a word, and half a request gets 408", "[relay]") {
    RelayOptions options = on_loopback();
    options.patience = 500ms;
    options.proxy_protocol = GENERATE(false, true);
    const BackgroundRelay relay(options);
    Stream spare = connect_to(relay.port());
    CHECK(HttpWire(relay.port()).ask("GET / HTTP/1.1\r\n").status() == "408");
    CHECK(spare.read_rest().empty());
}

TEST_CASE("the page's files may be kept for good, and an older page's scripts are gone",
          "[relay]") {
    const BackgroundRelay relay(on_loopback());
    const std::string folder = hashed_folder(relay.port());
    HttpWire browser(relay.port());
    CHECK(browser.get("/").header("Cache-Control") == "no-cache");
    for (const std::string name : {"main.js", "page.css", "zh_CN.po", "icon.svg", "1-wood.jpg"}) {
        const HttpResponse hashed = browser.get(folder + name);
        CHECK(hashed.header("Cache-Control") == "max-age=31536000, immutable");
        const HttpResponse released = browser.get("/" + name);
        CHECK((released.body == hashed.body));
        CHECK_FALSE(contains(released.head, "immutable"));
        const HttpResponse older = browser.get("/static/0123456789ab/" + name);
        CHECK(older.status() == (name == "main.js" ? "404" : "200"));
        CHECK_FALSE(contains(older.head, "max-age"));
    }
}

TEST_CASE("the policy names the sockets' addresses, and takes nothing else from Host", "[relay]") {
    RelayOptions options = on_loopback();
    options.lobby.page = "https://five.test:443/play/";
    const BackgroundRelay relay(options);
    const auto sources_for = [&](const std::string& host) {
        const std::string policy = HttpWire(relay.port())
                                       .ask("GET / HTTP/1.1\r\nHost: " + host + "\r\n\r\n")
                                       .header("Content-Security-Policy");
        const std::size_t start = policy.find("connect-src 'self'") + 18;
        return policy.substr(start, policy.find("; base-uri") - start);
    };
    const std::string ours = " ws://five.test wss://five.test";
    CHECK(sources_for("five.test") == ours);
    CHECK(sources_for("Relay.test:31500") ==
          " ws://relay.test:31500 wss://relay.test:31500" + ours);
    CHECK(sources_for("[2001:db8::1]:31500") == " ws://*:31500 wss://*:31500" + ours);
    for (const char* other :
         {"", "*", "x; script-src *", "x y", "x,y", "x:1 y", "x:", "'x'", "[; x]"})
        CHECK(sources_for(other) == ours);
}

TEST_CASE("invitations' QR codes and records count as look-ups", "[relay]") {
    const std::string target = GENERATE("/invitation.svg?room=TEA", "/game/X.sgf");
    RelayOptions options = on_loopback();
    options.max_rate = 1;
    const BackgroundRelay relay(options);
    HttpWire browser(relay.port());
    for (int i = 0; i < 10; ++i) CHECK(browser.get(target).status() != "429");
    CHECK(eventually([&] { return browser.get(target).status() == "429"; }));
    CHECK(browser.get("/").status() == "200");
}

TEST_CASE("a game's record and its file name are dated in the asker's time zone", "[relay]") {
    const BackgroundRelay relay(on_loopback());
    WiredPair pair(relay.port(), "R");
    pair.play(1);
    const std::string target = "/game/" + pair.resign() + ".sgf?utc_offset=";
    const auto date_at = [&](const char* offset) {
        const HttpResponse file = HttpWire(relay.port()).get(target + offset);
        const std::string name = file.header("Content-Disposition");
        std::string date = name.substr(name.find("gomoku-") + 7, 10);
        CHECK(contains(file.body, "DT[" + date + "]"));
        return date;
    };
    const std::string west = date_at("-720");
    const std::string east = date_at("720");
    CHECK(west < east);
}

TEST_CASE("a relay that wants the PROXY header can be monitored without one, and no more",
          "[relay]") {
    RelayOptions options = on_loopback();
    options.proxy_protocol = true;
    const BackgroundRelay relay(options);
    HttpWire prometheus(relay.port());
    CHECK(contains(prometheus.get("/metrics").body, "\ngomoku_rooms 0\n"));
    CHECK(prometheus.get("/healthz").body == "ok\n");
    CHECK(prometheus.get("/").status() == "403");
    CHECK(WebWire(relay.port()).status == "403");
}

TEST_CASE("an idle HTTP connection gives way, and a busy one keeps nobody from playing",
          "[relay]") {
    RelayOptions options = on_loopback();
    options.lobby.max_per_address = 5;
    options.patience = 600s;
    const BackgroundRelay relay(options);
    std::vector<HttpWire> held;
    for (int i = 0; i < 15; ++i) held.emplace_back(relay.port());
    SECTION("after a request") {
        for (HttpWire& wire : held) wire.get("/healthz");
        // Once this is answered, the relay has gone back to waiting for all the others.
        held.back().get("/healthz");
        CHECK(count_closed(held) == 0);
        CHECK(HttpWire(relay.port()).get("/").status() == "200");
        CHECK(held.front().stream.read_rest().empty());
        CHECK(count_closed(held) == 1);
    }
    SECTION("never used") {
        CHECK(eventually([&] { return HttpWire(relay.port()).get("/").status() == "200"; }));
        CHECK(held.front().stream.read_rest().empty());
    }
    SECTION("in the middle of a request") {
        for (const HttpWire& wire : held) wire.stream.write("GET / HTTP/1.1\r\n");
        CHECK(HttpWire(relay.port()).get("/").status() == "429");
        CHECK(WebWire(relay.port()).status == "101");
        CHECK(Wire(relay.port()).enter(create).at("status") == "waiting");
        CHECK(count_closed(held) == 0);
    }
}

// UBSan needs a spare file to check a virtual call, and reports a false fault without one.
#ifndef __SANITIZE_ADDRESS__
TEST_CASE("a relay that runs out of open files closes idle HTTP connections", "[relay]") {
    Words command = relay_command({"--patience", "600"});
    command.insert(command.begin(), {"prlimit", "--nofile=40"});
    const RelayProcess relay(command);
    std::vector<HttpWire> crowd;
    for (int i = 0; i < 60; ++i) REQUIRE(crowd.emplace_back(relay.port).get("/").status() == "200");
    CHECK(Wire(relay.port).enter(create).at("status") == "waiting");
}
#endif

/// A browser at its greediest: six connections for the page, and two WebSockets for home's lists.
struct Pupil {
    Pupil(std::uint16_t port, int number)
        : key("a-key-for-tests-0123456789abcdefg" + std::to_string(number)),
          lobby(port),
          games(std::in_place, port) {
        for (int i = 0; i < 6; ++i) connections.emplace_back(port);
    }

    /// As the page does, each try has a connection of its own.
    void send(std::uint16_t port, const char* type, const std::string& code) {
        room.reset();
        room.emplace(port);
        REQUIRE(room->status == "101");
        room->send(serialize(Json{{"type", type}, {"version", 2}, {"room", code}, {"key", key}}));
    }

    std::string answer() {
        const Json message = room->next();
        return std::string(message.at(message.at("type") == "error" ? "code" : "type").as_string());
    }

    std::string key;
    WebWire lobby;
    std::optional<WebWire> games;
    std::vector<HttpWire> connections;
    std::optional<WebWire> room;
};

void load_page(std::vector<Pupil>& pupils, const std::string& folder) {
    const Words files{"/",         folder + "page.css", folder + "main.js", folder + "zh_CN.po",
                      "/icon.svg", "/icon.svg"};
    for (Pupil& pupil : pupils) {
        for (std::size_t i = 0; i < files.size(); ++i)
            pupil.connections[i].stream.write(
                HttpWire::request(files[i], "Accept-Encoding: gzip\r\n"));
        pupil.lobby.send(R"({"type":"list"})");
        pupil.games->send(R"({"type":"mine","version":2,"key":")" + pupil.key + "\"}");
    }
    for (Pupil& pupil : pupils) {
        for (HttpWire& wire : pupil.connections) REQUIRE(wire.next().status() == "200");
        REQUIRE(pupil.lobby.next().at("type") == "rooms");
        REQUIRE(pupil.games->next().at("type") == "mine");
    }
}

/// Both of each pair find no room, both try to open it, and the slower one joins after all.
void follow_links(std::vector<Pupil>& pupils, std::uint16_t port, const std::string& round) {
    const auto code = [&](std::size_t pupil) { return round + std::to_string(pupil / 2); };
    for (std::size_t i = 0; i < pupils.size(); ++i) pupils[i].send(port, "join", code(i));
    for (Pupil& pupil : pupils) REQUIRE(pupil.answer() == "no_such_room");
    for (std::size_t i = 0; i < pupils.size(); ++i) pupils[i].send(port, "create", code(i));
    for (std::size_t i = 0; i < pupils.size(); ++i) {
        std::string answer = pupils[i].answer();
        if (answer == "room_exists") {
            pupils[i].send(port, "join", code(i));
            answer = pupils[i].answer();
        }
        REQUIRE(answer == "seated");
    }
}

TEST_CASE("200 browsers behind one address fit the defaults, round after round", "[relay]") {
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
    // With no patience to run out, nothing here depends on the machine's speed.
    const RelayProcess relay(relay_command({"--patience", "600"}));
    std::vector<Pupil> pupils;
    pupils.reserve(200);
    for (int i = 0; i < 200; ++i) pupils.emplace_back(relay.port, i);
    for (Pupil& pupil : pupils) pupil.send(relay.port, "watch", "TEACHER");
    for (Pupil& pupil : pupils) REQUIRE(pupil.answer() == "no_such_room");
    load_page(pupils, hashed_folder(relay.port));
    for (Pupil& pupil : pupils) pupil.games.reset();
    for (const char* round : {"FIRST", "SECOND", "THIRD"}) follow_links(pupils, relay.port, round);
}

}  // namespace
}  // namespace gomoku::test
