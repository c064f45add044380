#include "support/catch.hpp"
#include "support/http_wire.hpp"
#include "support/relay_process.hpp"
#include "support/web_wire.hpp"

namespace gomoku::test {
namespace {

const std::string create_tea = R"({"type":"create","room":"TEA"})";
const std::string ping = R"({"type":"ping"})";

std::string get(std::uint16_t port, const std::string& target, const std::string& headers = {}) {
    return fetch(port, HttpWire::request(target, headers));
}

TEST_CASE("the page's text is compressed for a browser that takes gzip, and for no other",
          "[relay]") {
    const BackgroundRelay relay(on_loopback());
    const auto get = [&](const std::string& codings) {
        return fetch(relay.port(),
                     "GET /main.js HTTP/1.1\r\nAccept-Encoding: " + codings + "\r\n\r\n");
    };
    const auto body = [](const std::string& answer) {
        return answer.substr(answer.find("\r\n\r\n") + 4);
    };
    const std::string source = body(get("identity"));
    CHECK(contains(source, "popstate"));
    CHECK((body(get("br, gzip;q=0")) == source));
    for (const char* codings : {"gzip, deflate", "br, GZIP;q=0.5"}) {
        CHECK(contains(get(codings), "Content-Encoding: gzip"));
        CHECK((run({"gzip", "--decompress"}, body(get(codings))).out == source));
    }
}

TEST_CASE("the relay serves its own files alone, under a strict policy", "[relay]") {
    const BackgroundRelay relay(on_loopback());
    const std::string page = get(relay.port(), "/?room=TEA");
    CHECK(page.starts_with("HTTP/1.1 200"));
    CHECK(
        contains(page, "Content-Security-Policy: default-src 'none'; script-src 'self' 'sha256-"));
    CHECK(contains(page, "X-Content-Type-Options: nosniff"));
    CHECK(contains(get(relay.port(), "/main.js"), "Content-Type: text/javascript"));
    CHECK(get(relay.port(), "/3-slate.jpg").ends_with("\xFF\xD9"));
    for (const char* other :
         {"/../run", "//main.js", "/%6Dain.js", "/protocol.d.ts", "/main.js.gz", "/games.db"}) {
        CHECK(get(relay.port(), other).starts_with("HTTP/1.1 404"));
    }

    const std::size_t tag = page.find("ETag: ") + 6;
    const std::string known = "If-None-Match: " + page.substr(tag, page.find('\n', tag) + 1 - tag);
    CHECK(get(relay.port(), "/", known).starts_with("HTTP/1.1 304"));
    CHECK(get(relay.port(), "/main.js", known).starts_with("HTTP/1.1 200"));
    CHECK(get(relay.port(), "/invitation.svg?room=%3Csvg%3E").starts_with("HTTP/1.1 400"));
}

TEST_CASE("a WebSocket is for programs, and for the relay's own page", "[relay]") {
    const RelayProcess relay(relay_command({"--public-url", "https://five.test:443/play"}));
    const auto status_from = [&](const std::string& origin) {
        return WebWire(relay.port, "/ws", "Origin: " + origin + "\r\n").status;
    };
    CHECK(WebWire(relay.port).status == "101");
    CHECK(status_from("http://RELAY.test:31500") == "101");
    CHECK(status_from("https://five.test") == "101");
    for (const char* other : {"null", "http://relay.test", "http://five.test",
                              "https://five.test.x", "http://x.relay.test:31500"}) {
        CHECK(status_from(other) == "403");
    }
    CHECK(WebWire(relay.port, "/").status == "200");
    CHECK(Wire(relay.port).enter(create_tea).at("page") == "https://five.test:443/play/");
}

TEST_CASE("--no-web leaves only the health check and the metrics", "[relay]") {
    const RelayProcess relay(relay_command({"--no-web"}));
    CHECK(get(relay.port, "/").starts_with("HTTP/1.1 404"));
    CHECK(WebWire(relay.port).status == "404");
    CHECK(get(relay.port, "/healthz").starts_with("HTTP/1.1 200"));
    CHECK_FALSE(Wire(relay.port).enter(create_tea).as_object().contains("page"));
}

TEST_CASE("a WebSocket hears what a native client does, and a guided one a state after each change",
          "[relay]") {
    const BackgroundRelay relay(on_loopback());
    WebWire ann(relay.port(), "/ws?guided");
    ann.send(create_tea.substr(0, 9), WebWire::text);
    ann.send(create_tea.substr(9), WebWire::last);
    CHECK(ann.expect("state").at("may") == json(R"(["chat","add_computer","set_chat"])"));
    Wire bo(relay.port());
    bo.enter(R"({"type":"join","room":"TEA"})");
    WebWire plain(relay.port());
    WebWire guided(relay.port(), "/ws?room=TEA&guided");
    for (WebWire* spectator : {&plain, &guided}) {
        spectator->send(R"({"type":"watch","room":"TEA"})");
        spectator->expect("state");
    }

    ann.send(R"({"type":"move","x":7,"y":7})");
    CHECK(plain.next() == bo.expect("moved"));
    ann.expect("moved");
    CHECK(ann.next().at("may") ==
          json(R"(["chat","undo","resign","offer_draw","offer_undo","set_chat"])"));
    guided.expect("moved");
    CHECK(guided.next().at("may") == json(R"(["chat"])"));
    ann.send(R"({"type":"leave"})");
    CHECK(plain.next().at("type") != "state");
    while (!ann.next().is_null()) {
    }
    CHECK(bo.expect("over").at("reason") == "resign");
}

TEST_CASE("a WebSocket is held to the limits of a native client", "[relay]") {
    RelayOptions options = on_loopback();
    SECTION("size") {
        const BackgroundRelay relay(options);
        WebWire ann(relay.port());
        ann.send(ping + std::string(max_command_bytes - ping.size(), ' '));
        CHECK(ann.next().at("type") == "pong");
        ann.send("[");
        CHECK(ann.next().at("code") == "bad_message");
        ann.send(std::string(max_command_bytes, ' '), WebWire::text);
        ann.send(" ", 0);
        CHECK(ann.next().at("code") == "too_large");
        CHECK(ann.next().is_null());
    }
    SECTION("rate, of control frames too") {
        options.max_rate = 1;
        const BackgroundRelay relay(options);
        for (const unsigned kind : {WebWire::text, WebWire::ping}) {
            WebWire ann(relay.port());
            for (int i = 0; i < 50; ++i) ann.send(ping, WebWire::last | kind);
            CHECK(ann.expect("error").at("code") == "rate_limited");
        }
    }
    SECTION("patience") {
        options.patience = Millis{1000};
        const BackgroundRelay relay(options);
        WebWire ann(relay.port());
        CHECK(ann.next().at("code") == "too_slow");
        CHECK(ann.next().is_null());
    }
    SECTION("connections") {
        options.lobby.max_per_address = 1;
        const BackgroundRelay relay(options);
        const WebWire ann(relay.port());
        CHECK(WebWire(relay.port()).status == "429");
    }
}

TEST_CASE("a WebSocket is told what was wrong with a frame before it is closed", "[relay]") {
    const BackgroundRelay relay(on_loopback());
    const auto closing_code_after = [&](const std::string& payload, unsigned kind) {
        WebWire ann(relay.port());
        ann.send(payload, WebWire::last | kind);
        CHECK(ann.next().at("code") == "bad_message");
        CHECK(ann.next().is_null());
        return ann.last_control;
    };
    // These are 1007 and 1002.
    CHECK(closing_code_after("{\"type\":\"join\",\"name\":\"\xFF\"}", WebWire::text) == "\x03\xEF");
    CHECK(closing_code_after(ping, 3) == "\x03\xEA");
}

TEST_CASE("a WebSocket's pings and its closing frame are answered", "[relay]") {
    const BackgroundRelay relay(on_loopback());
    WebWire ann(relay.port());
    ann.send("hello", WebWire::last | WebWire::ping);
    ann.send(ping);
    ann.expect("pong");
    CHECK(ann.last_control == "hello");
    ann.send("\x03\xE9", WebWire::last | WebWire::close);
    CHECK(ann.next().is_null());
    CHECK(ann.last_control == "\x03\xE9");
}

TEST_CASE("a WebSocket that does not read is cut off, and the others go on", "[relay]") {
    const BackgroundRelay relay(on_loopback());
    Wire ann(relay.port());
    ann.enter(create_tea);
    WebWire deaf(relay.port(), "/ws?guided");
    deaf.send(R"({"type":"watch","room":"TEA"})");
    CHECK(ann.expect("spectators").at("count") == 1);
    std::string text;
    for (int i = 0; i < 300; ++i) text += "😀";
    // Bounded far above what the kernel and the relay will hold.
    bool cut_off = false;
    for (int sent = 0; sent < 100'000 && !cut_off; ++sent) {
        ann.send(R"({"type":"chat","text":")" + text + "\"}");
        cut_off = contains(ann.stream.read_until("\n"), R"("count":0)");
    }
    CHECK(cut_off);
}

TEST_CASE("a seat without a name may be given one on resuming, once", "[relay]") {
    const BackgroundRelay relay(on_loopback());
    Wire ann(relay.port());
    ann.send(create_tea);
    const std::string token(ann.expect("seated").at("token").as_string());
    for (const std::string name : {"Ann", "Bo"}) {
        const Json state = Wire(relay.port())
                               .enter(R"({"type":"resume","room":"TEA","token":")" + token +
                                      R"(","new_name":")" + name + "\"}");
        CHECK(state.at("players").at(0).at("name") == "Ann");
    }
}

}  // namespace
}  // namespace gomoku::test
