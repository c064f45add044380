#include "support/relay_data.hpp"

namespace gomoku::test {
namespace {

TEST_CASE("check names each damaged row, and its advice makes the file sound", "[tools]") {
    const RelayData data;
    data.fill();
    data.execute(R"(
        UPDATE games SET json = replace(json, '[4,0]', '[5,0]') WHERE id = 2;
        UPDATE sleeping SET json = replace(json, '[4,0]', '[5,0]') WHERE room = 'DAYS';
        UPDATE players SET name = 'Anm' WHERE name = 'Ann';
        UPDATE game_players SET seat = 1 WHERE game = 3 AND seat = 0)");
    const Finished report = data.run_reader(data.tool("check"));
    CAPTURE(report.out);
    CHECK(report.status == 1);
    for (const char* part : {"\n  game 2: wrong checksum", "\n  sleeping room DAYS: wrong checksum",
                             "\n  player ", "\n  a seat of game 3: wrong checksum"}) {
        CHECK(contains(report.out, part));
    }
    data.execute(report.out.substr(report.out.find("DELETE")).c_str());
    CHECK(contains(run(data.tool("check")).out,
                   "is sound: 2 finished games, 3 sleeping rooms, 1 player,"));
}

TEST_CASE("the commands that a refusal and check advise can be pasted", "[tools]") {
    const RelayData data;
    data.fill();
    data.execute("UPDATE log SET json = '{'");
    const TemporaryFolder home;
    const std::filesystem::path folder = home.path() / "Ann's 数据 $1";
    std::filesystem::copy(data.path(), folder);
    const auto paste = [&](const std::string& advice) {
        const std::string arguments = advice.substr(advice.rfind(" gomoku ") + 7);
        return run({"sh", "-c", R"(cd "$0" && "$GOMOKU")" + arguments, home.path()}, "",
                   {"GOMOKU=" + std::filesystem::absolute(program("gomoku")).string()});
    };
    const Finished report = paste(run(relay_command({"--data", folder})).err);
    REQUIRE(contains(report.out, "wrong checksum"));
    CHECK(paste(report.out).status == 0);
    CHECK(contains(bytes_of(home.path() / "saved.sgf"), "PB[Ann]"));
}

TEST_CASE("check replays what has the right checksum", "[tools]") {
    const RelayData data;
    data.fill();
    // Each puts a stone on another.
    data.execute(R"(
        UPDATE games SET json = replace(json, '[4,0]', '[0,0]') WHERE id = 1;
        UPDATE game_links SET checksum =
            (SELECT checksum(id, finished, room, json, link) FROM games WHERE id = game);
        UPDATE sleeping SET json = replace(json, '[4,0]', '[0,0]') WHERE room = 'DAYS';
        UPDATE sleeping SET checksum = checksum(room, json);
        UPDATE log SET json = replace(json, '"x":4', '"x":0') WHERE object = 'LIVE';
        UPDATE log SET checksum = checksum(position, kind, object, json))");
    const Finished report = data.run_reader(data.tool("check"));
    CAPTURE(report.out);
    for (const char* part : {"\n  game 1: ", "\n  sleeping room DAYS: ", "\n  log entry "})
        CHECK(contains(report.out, part));
    CHECK_FALSE(contains(report.out, "checksum"));
}

TEST_CASE("a WAL that is cut where check says opens, as it was at that commit", "[tools]") {
    const RelayData data;
    data.fill_and_kill();
    FileBytes files = data.files();
    std::string& wal = files.at("games.db-wal");
    wal.at(wal.size() / 2) ^= 1;
    data.set_files(files);
    const std::string report = run(data.tool("check")).out;
    REQUIRE(contains(report, "truncate -s"));
    std::filesystem::resize_file(data.wal(),
                                 std::stoul(report.substr(report.find("at byte ") + 8)));
    CHECK(run(data.tool("check")).status == 0);
    const RelayProcess relay(data.relay());
    CHECK(
        Wire(relay.port).enter(R"({"type":"watch","room":"LIVE"})").at("moves").as_array().size() ==
        3);
}

}  // namespace
}  // namespace gomoku::test
