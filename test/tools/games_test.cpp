#include <sstream>

#include "gomoku/records/read.hpp"
#include "gomoku/room/stored_room.hpp"

#include "support/relay_data.hpp"

namespace gomoku::test {
namespace {

void archive_resigned(const RelayData& data, Room& room, int day) {
    room.handle({Seat{0}}, command::Resign{}, {});
    const std::string text = archived_game_json(room.state());
    Batch batch;
    batch.add({0, EntryKind::finished_game, room.state().code, text});
    Database(data.path(), 0s)
        .write(batch, std::chrono::sys_days(std::chrono::March / day / 2026) + 12h);
}

void archive_game(const RelayData& data, const char* code, std::array<const char*, 2> names,
                  int day) {
    Room room(code, {}, 1min);
    for (const char* name : names) room.sit(name, PlayerKind::person, {});
    room.handle({Seat{0}}, command::Place{{7, 7}}, {});
    archive_resigned(data, room, day);
}

/// The first column, run together.
std::string ids_in(const Finished& finished) {
    std::string ids;
    std::istringstream lines(finished.out);
    for (std::string line; std::getline(lines, line);) ids += line.substr(0, line.find('\t'));
    return ids;
}

TEST_CASE("games are chosen by room, player and time, together or apart", "[tools]") {
    const RelayData data;
    archive_game(data, "LUNCH", {"Ann", "小明"}, 1);
    archive_game(data, "TEA", {"Bo", "ann"}, 2);
    archive_game(data, "LUNCH", {"Anna", "O'Neil \"%\""}, 3);
    archive_game(data, "LUNCH", {"Ann", "Ann"}, 4);
    const std::vector<std::pair<Words, std::string>> cases{
        {{}, "1234"},
        {{"--room", "lunch"}, "134"},
        {{"--room", "NONE"}, ""},
        {{"--player", "ANN"}, "124"},
        {{"--player", "小明"}, "1"},
        {{"--player", "O'Neil \"%\""}, "3"},
        {{"--player", "%"}, ""},
        {{"--since", "2026-03-03"}, "34"},
        {{"--since", "2026-03-02T12:00:00Z"}, "234"},
        {{"--since", "2026-03-02T12:00:01Z"}, "34"},
        {{"--room", "LUNCH", "--player", "Ann", "--since", "2026-03-02"}, "4"},
        {{"--id", "4", "2", "--room", "TEA"}, "2"}};
    for (const auto& [flags, ids] : cases) {
        CAPTURE(flags);
        const Finished finished = run(data.tool("games", flags));
        CHECK(finished.status == 0);
        CHECK(ids_in(finished) == ids);
    }
    CHECK(contains(run(data.tool("games", {"--id", "5"})).err, "there is no game 5"));
    for (const char* wrong : {"", "yesterday", "2026-02-30", "2026-03-02T12:00", "2026-03-02 x"}) {
        const Finished finished = run(data.tool("games", {"--since", wrong}));
        CHECK((finished.status == 2 && contains(finished.err, "--since")));
    }
}

TEST_CASE("games exports a relay's archive, whole or in part", "[tools]") {
    const TemporaryFolder data;
    const RelayProcess relay(relay_command({"--data", data.path()}));
    for (const std::string room : {"ALE", "TEA"}) {
        Wire ann(relay.port);
        ann.enter(R"({"type":"create","name":"Ann","settings":{"rule":"renju"},"room":")" + room +
                  "\"}");
        Wire bo(relay.port);
        bo.enter(R"({"type":"join","room":")" + room + R"(","name":")" + room + "\"}");
        ann.move(7, 7);
        ann.send(R"({"type":"resign"})");
        ann.expect("over");
    }
    const auto games = [&](Words flags) {
        flags.insert(flags.begin(), {program("gomoku"), "games", "--data", data.path()});
        return run(flags);
    };
    const auto all = records::read_bytes(games({"--to", "sgf"}).out).records;
    REQUIRE(all.size() == 2);
    CHECK(all[1].players == std::vector<std::string>{"Ann", "TEA"});
    CHECK(all[1].rule == Rule::renju);
    CHECK(all[1].result == records::Result{Colour::white, records::Ending::resign});
    CHECK(games({"--room", "tea", "--to", "moves"}).out == "h8\n");
    CHECK(contains(games({"--id", "1", "--to", "sgf"}).out, "PW[ALE]"));
    CHECK(games({"--id", "3"}).err == "gomoku: there is no game 3\n");
}

TEST_CASE("a terminal lists Black first, with the colours that the opening left", "[tools]") {
    const RelayData data;
    archive_game(data, "LUNCH", {"Ann", "Bo"}, 1);
    Room swapped("TEA", {.opening = Opening::swap_first}, 1min);
    for (const char* name : {"Cy", "Di"}) swapped.sit(name, PlayerKind::person, {});
    swapped.handle({Seat{0}}, command::Place{{7, 7}}, {});
    swapped.handle({Seat{1}}, command::Choose{Option::black}, {});
    swapped.handle({Seat{0}}, command::Place{{8, 8}}, {});
    archive_resigned(data, swapped, 2);
    const std::string listed =
        run({"script", "-qc", R"("$GOMOKU" games --data "$DATA")", "/dev/null"}, "",
            {"GOMOKU=" + program("gomoku"), "DATA=" + data.path().string()})
            .out;
    CHECK(contains(listed, "\tAnn (Black) – Bo (White)\t1 move\t"));
    CHECK(contains(listed, "\tDi (Black) – Cy (White)\t2 moves\t"));
}

TEST_CASE("a list or an export that cannot be written is a failure", "[tools]") {
    const RelayData data;
    archive_game(data, "LUNCH", {"Ann", "Bo"}, 1);
    for (Words command : {data.tool("games"), data.tool("games", {"--to", "sgf"})}) {
        command.insert(command.begin(), {"sh", "-c", R"(exec "$@" > /dev/full)", "sh"});
        const Finished finished = run(command);
        CHECK((finished.status == 1 && contains(finished.err, "cannot write to standard output")));
    }
}

TEST_CASE("a forgotten player's name finds no game, and their opponent's still does", "[tools]") {
    TwoPlayers relay;
    relay.finish();
    relay.as("Ann", "forget")->last("forgotten");
    const auto found = [&](const char* name) {
        return ids_in(
            run({program("gomoku"), "games", "--data", relay.folder(), "--player", name}));
    };
    CHECK(found("Ann").empty());
    CHECK(found("Bo") == "1");
}

TEST_CASE("a damaged game or page is reported, and the other games are still exported", "[tools]") {
    const RelayData data;
    for (int day = 1; day <= 20; ++day)
        archive_game(data, "R", {day == 2 ? "Second" : "Ann", "Bo"}, day);
    FileBytes files = data.files();
    std::string& bytes = files.at("games.db");
    const std::size_t name = bytes.rfind("\"Second\"");
    bytes.at(GENERATE(false, true) ? name + 1 : name / 4096 * 4096) ^= 1;
    data.set_files(files);
    const Finished finished = data.run_reader(data.tool("games", {"--to", "sgf"}));
    CHECK(finished.status == 1);
    CHECK(contains(finished.err, "game 2 is damaged"));
    CHECK_FALSE(contains(finished.out, "2026-03-02"));
    CHECK(contains(finished.out, "2026-03-20"));
}

}  // namespace
}  // namespace gomoku::test
