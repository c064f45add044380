// What the first release stored opens whole.

#include <set>

#include "gomoku/client/my_games.hpp"
#include "gomoku/client/preferences.hpp"
#include "gomoku/records/read.hpp"

#include "fixtures.hpp"
#include "store/sqlite.hpp"
#include "support/relay_process.hpp"
#include "support/web_wire.hpp"

namespace gomoku::test {
namespace {

namespace fs = std::filesystem;

Finished list_games(const ReleasedFiles& files, const Words& flags = {}) {
    Words command{program("gomoku"), "games", "--data", files.relay_data()};
    command.insert(command.end(), flags.begin(), flags.end());
    return run(command);
}

void require_released_games(const ReleasedFiles& files) {
    const auto listed = lines_of(list_games(files, {"--json"}).out);
    const auto released = lines_of(bytes_of(first_release / "games.jsonl"));
    REQUIRE(listed.size() == released.size());
    for (std::size_t i = 0; i < listed.size(); ++i) {
        require_all_of(json(listed[i]), json(released[i]));
    }
}

Wire resume_released_seat(std::uint16_t port, const std::string& room, std::size_t seat) {
    const Json token = json(bytes_of(first_release / "tokens.json")).at(room).at(seat);
    Wire wire(port);
    wire.send(serialize(Json{{"type", "resume"}, {"room", room}, {"token", token}}));
    REQUIRE(wire.expect("seated").at("seat") == seat);
    return wire;
}

TEST_CASE("the first release's archive is listed, and its file is not changed", "[release]") {
    const ReleasedFiles files;
    require_released_games(files);
    CHECK(list_games(files).out == bytes_of(first_release / "games.txt"));
    for (const char* name : {"games.db", "games.db-wal"}) {
        CHECK((bytes_of(files.relay_data() / name) == bytes_of(first_release / "relay" / name)));
    }
}

TEST_CASE("the first release's games are searched alike before and after a migration",
          "[release]") {
    const ReleasedFiles files;
    if (GENERATE(false, true)) RelayProcess(relay_command({"--data", files.relay_data()})).kill();
    const auto count = [&](const Words& flags) {
        return lines_of(list_games(files, flags).out).size();
    };
    CHECK(count({"--room", "done"}) == 2);
    CHECK(count({"--player", "ann"}) == 3);
    CHECK(count({"--player", "小明"}) == 2);
    CHECK(count({"--since", "2026-12-26T10:35:11Z"}) == 1);
    CHECK(run({program("gomoku"), "check", "--data", files.relay_data()}).status == 0);
}

TEST_CASE("a backup of the first release's file keeps its format, and restores", "[release]") {
    const ReleasedFiles files;
    const fs::path copy = files.path() / "copy.db";
    REQUIRE(run({program("gomoku"), "backup", "--data", files.relay_data(), "-o", copy}).status ==
            0);
    CHECK(sqlite::Connection(copy, false).number("PRAGMA user_version") == 1);
    fs::remove_all(files.relay_data());
    fs::create_directory(files.relay_data());
    fs::rename(copy, files.relay_data() / "games.db");
    const RelayProcess relay(relay_command({"--data", files.relay_data()}));
    require_released_games(files);
    Wire timed = resume_released_seat(relay.port, "CLOCK", 1);
    timed.send(R"({"type":"accept","kind":"draw"})");
    CHECK(timed.expect("over").at("reason") == "draw");
}

TEST_CASE("an old file is migrated by a relay that starts on it, and by no other", "[release]") {
    const ReleasedFiles files;
    const auto open = [&] { return sqlite::Connection(files.relay_data() / "games.db", true); };
    const bool damaged = GENERATE(false, true);
    if (damaged) {
        open().execute("UPDATE log SET json = '{' WHERE kind = 0");
        CHECK(run(relay_command({"--data", files.relay_data()})).status == 1);
    } else {
        RelayProcess(relay_command({"--data", files.relay_data()})).kill();
    }
    CHECK((open().number("PRAGMA user_version") == 1) == damaged);
}

TEST_CASE("the rooms of a killed first release are back as it would have had them", "[release]") {
    const ReleasedFiles files;
    for (const bool first_start : {true, false}) {
        RelayProcess relay(relay_command({"--data", files.relay_data()}));
        for (const std::string& line : lines_of(bytes_of(first_release / "rooms.jsonl"))) {
            Json released = json(line);
            // Each start adds the events that say who is disconnected.
            if (!first_start) released.as_object().erase("seq");
            const Json watch{{"type", "watch"}, {"room", released.at("room")}};
            require_all_of(Wire(relay.port).enter(serialize(watch)), released);
        }
        require_released_games(files);
        relay.kill();
    }
}

TEST_CASE("the first release's games get links, with their relay's initials", "[release]") {
    const ReleasedFiles files;
    const RelayProcess relay(relay_command({"--data", files.relay_data(), "--code-initials", "M"}));
    std::set<std::string> ids;
    for (const std::string& line : lines_of(list_games(files, {"--json"}).out)) {
        ids.emplace(json(line).at("game").as_string());
    }
    REQUIRE(ids.size() == 3);
    for (const std::string& id : ids) {
        CHECK((id.starts_with('M') && id.size() == 25));
        const std::string answer = fetch(relay.port, "GET /game/" + id + ".sgf HTTP/1.1\r\n\r\n");
        CHECK(contains(answer, "Content-Disposition: attachment; filename=gomoku-2026-12-26-M"));
        CHECK(contains(answer, "[Ann]"));
    }
    CHECK(fetch(relay.port, "GET /game/M0.sgf HTTP/1.1\r\n\r\n").starts_with("HTTP/1.1 404"));
}

TEST_CASE("the first release's tokens take their seats, and its games play on", "[release]") {
    const ReleasedFiles files;
    const RelayProcess relay(relay_command({"--data", files.relay_data()}));

    Wire timed = resume_released_seat(relay.port, "CLOCK", 1);
    timed.send(R"({"type":"accept","kind":"draw"})");
    CHECK(timed.expect("over").at("reason") == "draw");

    Wire choosing = resume_released_seat(relay.port, "SWAP", 0);
    choosing.send(R"({"type":"choose","option":"white"})");
    CHECK(choosing.expect("chosen").at("turn") == 0);

    Wire one_of_three = resume_released_seat(relay.port, "三人", 0);
    one_of_three.move(0, 0);
    CHECK(one_of_three.expect("moved").at("turn") == 2);

    Wire against_computer = resume_released_seat(relay.port, "CPU", 0);
    against_computer.move(0, 0);
    against_computer.expect("moved");
    CHECK(against_computer.expect("moved").at("seat") == 1);

    CHECK(lines_of(list_games(files).out).at(3).starts_with("4\t"));
}

TEST_CASE("the first release's unfinished games are continued, offline and online", "[release]") {
    const ReleasedFiles files;
    const RelayProcess relay(relay_command({"--data", files.relay_data()}));
    const fs::path unfinished = files.path() / "data/gomoku/unfinished";
    const bool online = GENERATE(false, true);
    for (const fs::path& folder : fs::directory_iterator(unfinished)) {
        Json saved = json(bytes_of(folder / "ticket.json"));
        if ((saved.at("intent") == "play") != online) {
            fs::remove(folder / "ticket.json");
        } else if (online) {
            saved.at("address").at("port") = relay.port;
            std::ofstream(folder / "ticket.json") << saved;
        }
    }
    Process client({program("gomoku-client"), "--terminal", "--lang", "en", "--continue"},
                   files.environment());
    client.in.write("a1\nmoves\n");
    client.out.read_until(online ? "You played a1." : "Player 2 played a1.");
    for (const char* move : online ? std::array{"h8", "j10", "g9"} : std::array{"g7", "h8", "f8"}) {
        client.out.read_until(move);
    }
}

TEST_CASE("the first release's preferences and kept games are read", "[release]") {
    const ReleasedFiles files;
    const auto loaded = client::load_preferences(files.path() / "config/gomoku/client.json");
    CHECK_FALSE(loaded.damage);
    const Settings settings{.rule = Rule::renju,
                            .opening = Opening::swap2,
                            .clock = TimeControl{Millis{300'000}, Millis{3000}}};
    CHECK(loaded.preferences == client::Preferences{"小明", "127.0.0.1:9", "午饭", settings,
                                                    Language::chinese, "2-paper.jpg", false, true});

    const auto kept = client::kept_games(files.path() / "data/gomoku/games");
    REQUIRE(kept.size() == 1);
    const records::Record game = records::read_file(kept.front()).records.at(0);
    CHECK(game.tree.main_line().size() == 9);
    CHECK(game.result.value().winner == Colour::black);
}

}  // namespace
}  // namespace gomoku::test
