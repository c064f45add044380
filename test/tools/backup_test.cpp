#include <atomic>
#include <future>

#include <fcntl.h>

#include "support/relay_data.hpp"

namespace gomoku::test {
namespace {

namespace fs = std::filesystem;

Json moves_in(std::uint16_t port, const std::string& room) {
    return Wire(port)
        .enter(serialize(Json{{"type", "watch"}, {"version", 2}, {"room", room}}))
        .at("moves");
}

bool catches(const Process& process, int signal) {
    const std::string status = bytes_of("/proc/" + std::to_string(process.id()) + "/status");
    const auto mask = std::stoull(status.substr(status.find("SigCgt:") + 7), nullptr, 16);
    return (mask >> (signal - 1) & 1) != 0;
}

TEST_CASE("a backup of a running relay restores its games, rooms and seats", "[tools][installed]") {
    const RelayData data;
    data.fill();
    const RelayProcess relay(data.relay());
    WiredPair pair(relay.port, "NOW");
    pair.play(5);
    const RelayData restored;
    const Finished backup = run(data.tool("backup", {"-o", restored.file()}));
    CHECK(backup.status == 0);
    CHECK(contains(backup.out, "holds 3 finished games, 4 sleeping rooms, 2 players"));
    CHECK(restored.files().size() == 1);
    CHECK(fs::status(restored.file()).permissions() ==
          (fs::perms::owner_read | fs::perms::owner_write));
    CHECK(restored.run_reader(restored.tool("check")).status == 0);

    const RelayProcess again(restored.relay());
    for (const char* room : {"NOW", "LIVE", "DAYS"})
        CHECK(moves_in(again.port, room) == moves_in(relay.port, room));
    CHECK(run(restored.tool("games", {"--json"})).out == run(data.tool("games", {"--json"})).out);
    Wire bo(again.port);
    bo.enter(serialize(
        Json{{"type", "resume"}, {"version", 2}, {"room", "NOW"}, {"key", key_of("Bo")}}));
    bo.send(R"({"type":"resign"})");
    bo.expect("over");
    CHECK(run(restored.tool("games", {"--room", "NOW"})).out.starts_with("4\t"));
}

TEST_CASE("backups and checks are sound while a relay commits without a pause", "[tools]") {
    const RelayData data;
    const RelayProcess relay(data.relay());
    std::atomic<bool> enough = false;
    auto play = std::async(std::launch::async, [&] {
        for (int round = 0; !enough; ++round) {
            WiredPair pair(relay.port, "R" + std::to_string(round));
            pair.play(20);
            pair.resign();
        }
    });
    const RelayData copy;
    for (int i = 0; i < 5; ++i) {
        for (const Words& command :
             {data.tool("backup", {"-o", copy.file()}), copy.tool("check"), data.tool("check")}) {
            const Finished finished = run(command);
            CAPTURE(finished.out, finished.err);
            CHECK(finished.status == 0);
        }
    }
    enough = true;
    play.get();
}

TEST_CASE("a backup that fails leaves the last one, and nothing else", "[tools]") {
    const RelayData data;
    data.fill();
    const RelayData backups;
    backups.set_files({{"games.db", "the last backup"}});
    Words command = data.tool("backup", {"-o", backups.file()});
    std::string expected;
    SECTION("the disk fills") {
        command.insert(command.begin(), {"prlimit", "--fsize=20000"});
        expected = "cannot write to " + backups.file().string() + ": the disk is full";
    }
    SECTION("a game is damaged") {
        data.execute("UPDATE games SET json = replace(json, '[4,0]', '[5,0]') WHERE id = 2");
        expected = data.file().string() + " is damaged (game 2: wrong checksum)";
    }
    SECTION("the file is cut short") {
        fs::resize_file(data.file(), 9000);
        expected = data.file().string() + " is damaged";
    }
    const Finished finished = backups.run_reader(command);
    CAPTURE(finished.err);
    CHECK((finished.status == 1 && contains(finished.err, expected)));
}

TEST_CASE("a backup clears away what a killed one left, but not what a running one writes",
          "[tools]") {
    const RelayData data;
    data.fill();
    const RelayData backups;
    backups.set_files(
        {{"games.db", "old"}, {"games.db.partial", "half"}, {"games.db.partial-journal", "x"}});
    const Words command = data.tool("backup", {"-o", backups.file()});
    {
        const Stream other(
            open((backups.file().string() + ".partial").c_str(), O_RDWR | O_CLOEXEC));
        struct flock whole{.l_type = F_WRLCK};
        REQUIRE(fcntl(other.descriptor(), F_OFD_SETLK, &whole) == 0);
        CHECK(contains(backups.run_reader(command).err, "another backup is writing it"));
    }
    CHECK(run(command).status == 0);
    CHECK(backups.files().size() == 1);
    CHECK(run(backups.tool("check")).status == 0);
}

TEST_CASE("a backup that is interrupted leaves the last one, and nothing else", "[tools]") {
    const RelayData data;
    data.fill_and_kill();
    const RelayData backups;
    backups.set_files({{"games.db", "old"}});
    // The backup waits for this lock, with its draft begun.
    sqlite::Connection in_the_way(data.file(), true);
    in_the_way.execute("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE");
    Process backup(data.tool("backup", {"-o", backups.file()}));
    REQUIRE(eventually([&] { return catches(backup, SIGTERM); }));
    CHECK(backups.files().contains("games.db.partial"));
    backup.signal(SIGTERM);
    CHECK(backup.wait() == -SIGTERM);
    CHECK(backups.files() == FileBytes{{"games.db", "old"}});
}

TEST_CASE("neither a backup nor an export takes the name of one of the relay's files", "[tools]") {
    const RelayData data;
    data.fill();
    const TemporaryFolder links;
    fs::create_symlink(data.file(), links.path() / "link");
    for (const fs::path& own :
         {data.file(), data.wal(), data.path() / "games.db-shm", data.path() / "games.db-journal",
          data.path() / "relay.lock", links.path() / "link"}) {
        for (const Words& command :
             {data.tool("backup", {"-o", own}), data.tool("games", {"--to", "sgf", "-o", own})}) {
            CAPTURE(command);
            CHECK(contains(data.run_reader(command).err, "one of the relay's own files"));
        }
    }
}

TEST_CASE("a backup overwrites no other relay's data, and names what else is wrong", "[tools]") {
    const RelayData data;
    data.fill();
    const auto complaint = [&](const fs::path& output) {
        return data.run_reader(data.tool("backup", {"-o", output})).err;
    };
    const RelayData other;
    other.fill_and_kill();
    CHECK(contains(complaint(other.file()), "it has a -wal file"));
    CHECK(contains(complaint(other.path()), "it is not a plain file"));
    CHECK(contains(complaint(other.path() / "none/copy.db"), "No such file or directory"));
    CHECK(run(data.tool("backup")).status == 2);
    CHECK(contains(run(RelayData().tool("backup", {"-o", other.path() / "copy.db"})).err,
                   "no relay has kept its games in"));
}

TEST_CASE("the tools read a stopped or killed relay's folder without writing to it", "[tools]") {
    const RelayData data;
    const int state = GENERATE(0, 1, 2);
    state == 0 ? data.fill() : data.fill_and_kill();
    if (state == 2) fs::remove(data.path() / "games.db-shm");
    const auto changed = fs::last_write_time(data.path());
    const TemporaryFolder backups;
    const std::string games = state == 0 ? "3 finished games" : "4 finished games";
    CHECK(contains(data.run_reader(data.tool("check")).out, "is sound: " + games));
    CHECK(contains(data.run_reader(data.tool("backup", {"-o", backups.path() / "a?b#c%41"})).out,
                   games));
    CHECK(std::ranges::count(data.run_reader(data.tool("games")).out, '\n') ==
          (state == 0 ? 3 : 4));
    // Nor was a file made and removed again.
    CHECK((fs::last_write_time(data.path()) == changed));
}

}  // namespace
}  // namespace gomoku::test
