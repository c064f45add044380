#include <fstream>

#include "gomoku/store/database.hpp"

#include "store/sqlite.hpp"
#include "support/catch.hpp"
#include "support/lobby_fixture.hpp"
#include "support/relay_process.hpp"

namespace gomoku::test {
namespace {

namespace fs = std::filesystem;

struct Data : TemporaryFolder {
    Words relay() const { return relay_command({"--data", path(), "--max-rate", "0"}); }
    fs::path file() const { return path() / "games.db"; }

    /// Leaves one room open, and the file closed.
    void fill() const {
        RelayProcess first(relay());
        Wire(first.port).enter(create);
    }

    /// The relay's last words, which must have left the file as it was.
    std::string refusal() const {
        const std::string before = bytes_of(file());
        const Finished finished = run(relay());
        CHECK(finished.status == 1);
        CHECK(finished.out.empty());
        CHECK((bytes_of(file()) == before));
        return finished.err;
    }
};

TEST_CASE("finished games are listed while the relay runs, and a second relay is kept out",
          "[relay]") {
    const Data data;
    const RelayProcess relay(data.relay());
    Wire ann(relay.port);
    ann.enter(R"({"type":"create","room":"R","name":"Ann\tO'Neil\"); --"})");
    Wire bo(relay.port);
    bo.enter(R"({"type":"join","room":"R","name":"小明"})");
    ann.move(7, 7);
    ann.send(R"({"type":"resign"})");
    ann.expect("over");
    const Finished games = run({program("gomoku"), "games", "--data", data.path()});
    CHECK(games.out.ends_with(
        "\tR\tFreestyle · 15×15\tAnn O'Neil\"); -- – 小明\t1 moves\t小明 won (resign)\n"));
    CHECK(contains(data.refusal(), "another relay is already using"));
}

TEST_CASE("a newer, foreign or damaged file is refused and left alone", "[relay]") {
    const Data data;
    data.fill();
    const auto change = [&](const char* statement) {
        sqlite::Connection(data.file(), true).execute(statement);
    };
    SECTION("newer") {
        change("PRAGMA user_version = 99");
        CHECK(contains(data.refusal(), "written by a newer Gomoku"));
    }
    SECTION("foreign") {
        change("PRAGMA application_id = 1");
        CHECK(contains(data.refusal(), "not a Gomoku database"));
    }
    SECTION("a bad entry") {
        change("UPDATE log SET json = '{' WHERE kind = 0");
        CHECK(contains(data.refusal(), "is damaged at entry"));
    }
    SECTION("a bad page") {
        std::fstream(data.file(), std::ios::in | std::ios::out).seekp(GENERATE(0, 4096))
            << std::string(100, 'x');
        CHECK(contains(data.refusal(), "is damaged"));
    }
    SECTION("cut short") {
        fs::resize_file(data.file(), 5000);
        CHECK(contains(data.refusal(), "is damaged"));
    }
}

TEST_CASE("a folder that cannot be written is named", "[relay]") {
    const Finished finished = run(relay_command({"--data", "/proc/gomoku"}));
    CHECK(finished.status == 1);
    CHECK(contains(finished.err, "relay: cannot write to /proc/gomoku: "));
}

TEST_CASE("when the disk fills, the relay stops, and all that it acknowledged is there",
          "[relay]") {
    const Data data;
    Words cramped = data.relay();
    cramped.insert(cramped.begin(), {"prlimit", "--fsize=200000"});
    RelayProcess relay(cramped);
    Wire ann(relay.port);
    ann.enter(create);
    Json acknowledged;
    CHECK_THROWS([&] {
        for (int i = 0; i < 1000; ++i) {
            ann.send(R"({"type":"set_chat","on":true})");
            acknowledged = ann.expect("chat_set").at("seq");
        }
    }());
    CHECK(relay.wait() == 1);
    CHECK(contains(relay.err.read_rest(), "relay: cannot use " + data.file().string()));

    const RelayProcess again(data.relay());
    // The restart adds one event, that Ann is disconnected.
    CHECK(Wire(again.port).enter(watch).at("seq") == acknowledged.as_int64() + 1);
}

TEST_CASE("games leave the archive once their retention is over", "[relay]") {
    const TemporaryFolder folder;
    Database database(folder.path(), std::chrono::days(30));
    for (const int day : {0, 20, 31}) {
        Batch batch;
        const std::string text = std::to_string(day);
        batch.add({0, EntryKind::finished_game, "R", text});
        database.write(batch, std::chrono::sys_days(std::chrono::days(day)));
    }
    std::string kept;
    read_archive(folder.path(), [&](const ArchivedGame& game) { kept.append(game.json) += ' '; });
    CHECK(kept == "20 31 ");
}

TEST_CASE("settings come from a file as people save it, and flags win", "[relay]") {
    const TemporaryFolder folder;
    const fs::path file = folder.path() / "relay.conf";
    replace_file(file,
                 "\xEF\xBB\xBF# ours\r\nport = 1\r\n\r\n Max_Rooms = 1  # "
                 "few\r\ncode-initials＝\"z\"\r\nverbose");
    const RelayProcess relay(relay_command({"--config", file}));
    Wire ann(relay.port);
    CHECK(ann.enter(R"({"type":"create"})").at("room").as_string().starts_with("Z"));
    CHECK(Wire(relay.port).refusal_of(create) == "relay_full");

    replace_file(file, "colour = blue\n");
    const Finished wrong = run(relay_command({"--config", file}));
    CHECK(wrong.status == 2);
    CHECK(contains(wrong.err, "relay.conf: unrecognised option 'colour'"));
}

}  // namespace
}  // namespace gomoku::test
