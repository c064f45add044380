#include "gomoku/store/database.hpp"

#include "support/catch.hpp"
#include "support/relay_data.hpp"

namespace gomoku::test {
namespace {

namespace fs = std::filesystem;

TEST_CASE("finished games are listed while the relay runs, and a second relay is kept out",
          "[relay]") {
    const RelayData data;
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

TEST_CASE("a folder that cannot be written is named", "[relay]") {
    const Finished finished = run(relay_command({"--data", "/proc/gomoku"}));
    CHECK(finished.status == 1);
    CHECK(contains(finished.err, "relay: cannot write to /proc/gomoku: "));
}

TEST_CASE("when the disk fills, the relay stops, and all that it acknowledged is there",
          "[relay]") {
    const RelayData data;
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

TEST_CASE("games also leave the archive of a relay where nothing happens", "[relay]") {
    const RelayData data;
    data.fill();
    RelayOptions options = on_loopback();
    options.data = data.path();
    options.retention = std::chrono::days(30);
    const BackgroundRelay relay(options);
    // Its answer follows all that the start writes.
    Wire(relay.port()).refusal_of(R"({"type":"watch","room":"NONE"})");
    sqlite::Connection file(data.file(), true);
    file.execute("UPDATE games SET finished = 0 WHERE room != 'C'");
    CHECK(eventually([&] { return file.number("SELECT count(*) FROM games") == 1; }));
    CHECK(file.number("SELECT count(*) FROM game_names") == 2);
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
