#pragma once

#include <fstream>
#include <map>

#include "archive_fixture.hpp"
#include "catch.hpp"
#include "relay_process.hpp"
#include "store/sqlite.hpp"

namespace gomoku::test {

/// By name.
using FileBytes = std::map<std::string, std::string>;

/// Ann and Bo, with keys, in a room of a real relay.
struct WiredPair {
    WiredPair(std::uint16_t port, const std::string& room, const Fields& settings = {})
        : ann(port), bo(port) {
        const auto entry = [&](const char* type, const char* name) {
            return serialize(Json{{"type", type},
                                  {"version", 2},
                                  {"room", room},
                                  {"name", name},
                                  {"key", key_of(name)},
                                  {"settings", settings}});
        };
        ann.enter(entry("create", "Ann"));
        bo.enter(entry("join", "Bo"));
    }

    /// Further moves, which make no five.
    void play(int moves) {
        for (const int end = ply + moves; ply < end; ++ply) {
            (ply % 2 == 0 ? ann : bo).move(ply % 7 * 2, ply / 7 * 2);
            ann.expect("moved");
            bo.expect("moved");
        }
    }

    /// Returns the game's id.
    std::string resign() {
        bo.send(R"({"type":"resign"})");
        return ann.expect("over").at("game").as_string().c_str();
    }

    Wire ann;
    Wire bo;
    int ply = 0;
};

/// A folder for the real programs.
struct RelayData : TemporaryFolder {
    Words relay(const Words& flags = {}) const {
        Words all{"--data", path(), "--max-rate", "0"};
        all.insert(all.end(), flags.begin(), flags.end());
        return relay_command(all);
    }

    Words tool(const char* command, const Words& flags = {}) const {
        Words all{program("gomoku"), command, "--data", path()};
        all.insert(all.end(), flags.begin(), flags.end());
        return all;
    }

    std::filesystem::path file() const { return path() / "games.db"; }
    std::filesystem::path wal() const { return path() / "games.db-wal"; }
    void execute(const char* statements) const {
        sqlite::Connection(file(), true).execute(statements);
    }

    /// Leaves the file closed, with games finished in the rooms A, B and C, a game over days asleep
    /// in DAYS, and three moves in LIVE.
    void fill() const {
        RelayProcess running(relay());
        int moves = 0;
        for (const char* room : {"A", "B", "C"}) {
            WiredPair pair(running.port, room);
            pair.play(moves += 3);
            pair.resign();
        }
        WiredPair(running.port, "DAYS", {{"days", 3}}).play(4);
        WiredPair live(running.port, "LIVE");
        live.play(3);
        sqlite::Connection reader(file(), false);
        REQUIRE(eventually([&] { return reader.number("SELECT count(*) FROM sleeping") == 4; }));
        reader = sqlite::Connection("none", "mode=memory");
        running.signal(SIGTERM);
        REQUIRE(running.wait() == 0);
    }

    /// Then kills a relay that has finished a game in D and made six moves in LATE, so that those
    /// are only in the WAL.
    void fill_and_kill() const {
        fill();
        RelayProcess running(relay());
        WiredPair finished(running.port, "D");
        finished.play(2);
        finished.resign();
        WiredPair late(running.port, "LATE");
        late.play(6);
        running.kill();
    }

    FileBytes files() const {
        FileBytes all;
        for (const std::filesystem::path& each : std::filesystem::directory_iterator(path()))
            all[each.filename()] = bytes_of(each);
        return all;
    }

    void set_files(const FileBytes& wanted) const {
        for (const auto& [name, bytes] : files()) std::filesystem::remove(path() / name);
        for (const auto& [name, bytes] : wanted)
            std::ofstream(path() / name, std::ios::binary) << bytes;
    }

    /// Runs a command that must leave every file as it was.
    Finished run_reader(const Words& command) const {
        const FileBytes before = files();
        Finished finished = run(command);
        CHECK((files() == before));
        return finished;
    }

    /// The last words of a relay that will not start.
    std::string refusal() const {
        const Finished finished = run_reader(relay());
        CHECK(finished.status == 1);
        CHECK(finished.out.empty());
        return finished.err;
    }

    /// Changes the text wherever it is in that file.
    void replace_bytes(const char* name, const std::string& from, const std::string& to) const {
        FileBytes all = files();
        std::string& bytes = all.at(name);
        REQUIRE(contains(bytes, from));
        for (std::size_t at = 0; (at = bytes.find(from, at)) != std::string::npos;)
            bytes.replace(at++, from.size(), to);
        set_files(all);
    }
};

}  // namespace gomoku::test
