// What a relay does with a damaged file.

#include <cstdlib>
#include <iostream>

#include "relay/secrets.hpp"
#include "store/examination.hpp"
#include "store/game_search.hpp"
#include "store/startup_check.hpp"
#include "support/relay_data.hpp"
#include "support/rng.hpp"

namespace gomoku::test {
namespace {

constexpr std::size_t page_bytes = 4096;
constexpr std::size_t frame_bytes = page_bytes + 24;

TEST_CASE("a newer, foreign or damaged file is refused and left alone", "[relay]") {
    const RelayData data;
    data.fill();
    SECTION("newer") {
        data.execute("PRAGMA user_version = 99");
        CHECK(contains(data.refusal(), "written by a newer Gomoku"));
    }
    SECTION("foreign") {
        data.execute("PRAGMA application_id = 1");
        CHECK(contains(data.refusal(), "not a Gomoku database"));
    }
    SECTION("a moved stone") {
        data.replace_bytes("games.db", R"("x":4,"y":0)", R"("x":5,"y":0)");
        CHECK(contains(data.refusal(), ": wrong checksum)"));
    }
    SECTION("an entry that no relay wrote") {
        data.execute("UPDATE log SET json = '{', checksum = checksum(position, kind, object, '{')");
        CHECK(contains(data.refusal(), "is damaged (log entry "));
    }
    SECTION("a column of another name") {
        data.replace_bytes("games.db", "former_names", "former_namer");
        CHECK(contains(data.refusal(), "the definition of players is wrong"));
    }
    SECTION("a bad page, of the header, the log or the archive") {
        std::fstream(data.file(), std::ios::in | std::ios::out).seekp(GENERATE(0, 1, 2) * 4096L)
            << std::string(100, 'x');
        CHECK(contains(data.refusal(), "is damaged"));
    }
    SECTION("a header that forbids writing") {
        std::fstream(data.file(), std::ios::in | std::ios::out).seekp(18) << '\3';
        CHECK(contains(data.refusal(), "is damaged"));
    }
    SECTION("cut short") {
        std::filesystem::resize_file(data.file(), GENERATE(0, 1, 5000));
        CHECK(contains(data.refusal(), "is damaged"));
    }
}

TEST_CASE("a WAL is neither overwritten nor passed over", "[relay]") {
    const RelayData data;
    data.fill_and_kill();
    FileBytes files = data.files();
    if (GENERATE(false, true)) files.erase("games.db-shm");
    std::string expected;
    SECTION("beside an empty file") {
        files.at("games.db").clear();
        expected = "it is empty, though games.db-wal is not";
    }
    SECTION("beside none") {
        files.erase("games.db");
        expected = "it is missing, though games.db-wal is there";
    }
    SECTION("beside a restored backup") {
        const TemporaryFolder backups;
        run(data.tool("backup", {"-o", backups.path() / "copy"}));
        files.at("games.db") = bytes_of(backups.path() / "copy");
        expected = "games.db-wal does not belong to the games.db beside it";
    }
    SECTION("with a bad header") {
        files.at("games.db-wal").at(17) ^= 1;
        expected = "games.db-wal is spoiled at byte 0,";
    }
    SECTION("with a bad frame") {
        files.at("games.db-wal").at(32 + frame_bytes + 100) ^= 1;
        expected = "games.db-wal is spoiled at byte 4152,";
    }
    data.set_files(files);
    CHECK(contains(data.refusal(), expected));
    for (const char* command : {"check", "games"}) {
        const Finished finished = data.run_reader(data.tool(command));
        CHECK((finished.status == 1 && contains(finished.out + finished.err, expected)));
    }
}

TEST_CASE("a relay starts afresh once the files have been moved away", "[relay]") {
    const RelayData data;
    data.fill();
    std::filesystem::remove(data.file());
    const RelayProcess relay(data.relay());
    CHECK(Wire(relay.port).refusal_of(R"({"type":"watch","room":"LIVE"})") == "no_such_room");
}

TEST_CASE("a game or a sleeping room with a moved stone is shown to nobody, and play goes on",
          "[relay]") {
    const RelayData data;
    data.fill();
    const std::string link =
        json(run(data.tool("games", {"--json", "--id", "1"})).out).at("game").as_string().c_str();
    data.execute(
        "UPDATE games SET json = replace(json, '[4,0]', '[5,0]') WHERE id = 1;"
        "UPDATE sleeping SET json = replace(json, '[4,0]', '[5,0]') WHERE room = 'DAYS'");
    const RelayProcess relay(data.relay());
    const auto refusal_of = [&](const std::string& line) {
        return Wire(relay.port).refusal_of(in_version_2(line));
    };
    CHECK(refusal_of(R"({"type":"game","game":")" + link + "\"}") == "unavailable");
    CHECK(refusal_of(R"({"type":"watch","room":"DAYS"})") == "unavailable");
    WiredPair pair(relay.port, "NEXT");
    pair.play(1);
    pair.resign();
    pair.ann.send(serialize(Json{{"type", "mine"}, {"key", key_of("Ann")}}));
    CHECK(pair.ann.expect("mine").at("games").as_array().size() == 3);
}

TEST_CASE("forgetting a player does not make a damaged game look sound", "[relay]") {
    TwoPlayers relay;
    relay.finish();
    sqlite::Connection(relay.folder() / "games.db", true)
        .execute("UPDATE games SET json = replace(json, '[7,7]', '[7,6]')");
    relay.as("Ann", "forget")->last("forgotten");
    CHECK_THROWS_AS(read_archive(relay.folder(), [](const ArchivedGame&) {}), DamageError);
}

/// Too large to be checked whole at the start. Its first game is in the room OLD.
void fill_large(const RelayData& data) {
    Batch batch;
    batch.add({0, EntryKind::finished_game, "OLD", "the first game"});
    const std::string large(largest_file_checked_whole / 16, ' ');
    for (int i = 0; i < 17; ++i) batch.add({0, EntryKind::finished_game, "R", large});
    for (int i = 0; i < 2000; ++i) batch.add({0, EntryKind::finished_game, "Z", "a small game"});
    batch.add({0, EntryKind::finished_game, "Z", "the last game"});
    Database(data.path(), 0s).write(batch, {});
}

/// Points the list of free blocks of the last page that holds this text out of that page, which
/// SQLite notices only when it writes there.
void spoil_page_with(const RelayData& data, const std::string& text) {
    FileBytes files = data.files();
    std::string& bytes = files.at("games.db");
    REQUIRE(contains(bytes, text));
    bytes.at(bytes.rfind(text) / page_bytes * page_bytes + 1) = '\x7F';
    data.set_files(files);
}

TEST_CASE("a large archive that could not take another game is refused at the start", "[relay]") {
    const RelayData data;
    fill_large(data);
    spoil_page_with(data, "the last game");
    CHECK(contains(data.refusal(), "is damaged"));
}

TEST_CASE("damage that only a later write meets stops the relay once, and then it does not start",
          "[relay]") {
    const RelayData data;
    fill_large(data);
    // In the index of rooms, R comes well before Z, and a game from the room Z goes at its end.
    spoil_page_with(data, std::string("\x02Z\x07\xE3", 4));
    {
        RelayProcess relay(data.relay());
        WiredPair pair(relay.port, "Z");
        pair.play(1);
        CHECK_THROWS(pair.resign());
        CHECK(relay.wait() == 1);
        CHECK(contains(relay.err.read_rest(), "is damaged"));
    }
    CHECK(contains(data.refusal(), "is damaged"));
}

/// What can be read from a folder. Whatever is refused or reported is left out.
struct Readable {
    /// The moves of each live room. Unset if a relay would not start.
    std::optional<std::map<std::string, std::vector<Move>>> rooms;
    std::map<std::int64_t, std::string> games;
    std::string sleeping_room;
    std::vector<std::string> listed_games;

    friend bool operator==(const Readable&, const Readable&) = default;
};

void read_as_tools(const RelayData& data, Readable& found) {
    try {
        ReadOnlyFile file(data.file());
        const auto keep = [&](const ArchivedGame& game) {
            found.games[game.id] = std::string(game.json).append(game.link);
        };
        read_games(file, find_games(file, {}), keep, [](std::int64_t, const std::string&) {});
    } catch (const StorageError&) {
        found.games.clear();
    }
}

/// Only the start may throw. After it, a game must be able to end.
void read_as_relay(const RelayData& data, Readable& found) {
    std::optional<Database> database;
    Recovery recovery;
    try {
        database.emplace(data.path(), 0s);
        database->read_log([&](const JournalEntry& entry) { recovery.replay(entry); });
    } catch (const std::runtime_error&) {
        return;
    }
    found.rooms.emplace();
    for (const SavedRoom& room : std::move(recovery).rooms()) {
        auto& moves = (*found.rooms)[room.state.code];
        if (room.state.game) moves = snapshot_of(room.state).moves;
    }
    Batch ending;
    ending.add({1'000'000, EntryKind::closed, "R"});
    ending.add({0, EntryKind::finished_game, "R", "{}"});
    database->write(ending, {});
    const auto reader = database->open_reader();
    found.sleeping_room = reader->sleeping_json("DAYS").value_or("");
    for (const GameRow& row : reader->games_of(hash_of_token(key_of("Ann")), 0, 10)) {
        if (!row.json.empty())
            found.listed_games.push_back(row.link + row.json + std::to_string(row.seat.value()));
    }
}

bool is_reported(const RelayData& data) {
    try {
        return !examine(data.file(), {}).faults.empty();
    } catch (const StorageError&) {
        return true;
    }
}

void require_nothing_wrong(const Readable& found, const Readable& right) {
    for (const auto& [id, text] : found.games) REQUIRE(text == right.games.at(id));
    for (const std::string& text : found.listed_games)
        REQUIRE(std::ranges::count(right.listed_games, text) == 1);
    REQUIRE((found.sleeping_room.empty() || found.sleeping_room == right.sleeping_room));
}

/// As after a power cut, the games may have lost their last moves.
void require_earlier_moves(const Readable& found, const Readable& right) {
    if (!found.rooms) return;
    for (const auto& [code, moves] : *found.rooms) {
        const std::vector<Move>& all = right.rooms.value().at(code);
        REQUIRE(std::ranges::mismatch(moves, all).in1 == moves.end());
    }
}

/// Returns whether it is of the kind that looks like a crash.
bool do_damage(FileBytes& files, Rng& rng) {
    const bool in_wal = files.contains("games.db-wal") && rng.one_in(2);
    std::string& bytes = files.at(in_wal ? "games.db-wal" : "games.db");
    const auto anywhere = [&] {
        return static_cast<std::size_t>(rng.below(static_cast<int>(bytes.size())));
    };
    std::size_t at = anywhere();
    if (rng.one_in(8)) {
        bytes.resize(rng.one_in(2) ? at : at / page_bytes * page_bytes);
        return in_wal;
    }
    // Most of a small file is unused.
    while (bytes[at] == 0 && !rng.one_in(50)) at = anywhere();
    if (rng.one_in(4)) at = at / page_bytes * page_bytes + rng.below(at < page_bytes ? 108 : 16);
    at = std::min(at, bytes.size() - 1);
    bytes[at] = static_cast<char>(bytes[at] ^ 1 << rng.below(8));
    // The last commit, of one move, has at most four frames.
    return in_wal && at + 4 * frame_bytes >= bytes.size();
}

TEST_CASE("a flipped bit or a cut is refused, reported or harmless, and never moves a stone",
          "[relay][damage]") {
    const RelayData data;
    const bool killed = GENERATE(false, true);
    killed ? data.fill_and_kill() : data.fill();
    const FileBytes sound = data.files();
    REQUIRE_FALSE(is_reported(data));
    Readable right;
    read_as_tools(data, right);
    read_as_relay(data, right);
    REQUIRE(right.rooms.value().at("LIVE").size() == 3);
    REQUIRE(right.listed_games.size() == (killed ? 4 : 3));

    const char* wanted = std::getenv("GOMOKU_DAMAGES");
    std::map<std::string, int> outcomes;
    for (int seed = 0; seed < (wanted ? std::stoi(wanted) : 150); ++seed) {
        CAPTURE(killed, seed);
        Rng rng(seed);
        FileBytes files = sound;
        const bool like_a_crash = do_damage(files, rng);
        if (rng.one_in(3)) files.erase("games.db-shm");
        data.set_files(files);

        const bool reported = is_reported(data);
        Readable found;
        read_as_tools(data, found);
        REQUIRE((data.files() == files));
        read_as_relay(data, found);
        if (!found.rooms) REQUIRE((reported && data.files() == files));
        require_nothing_wrong(found, right);
        require_earlier_moves(found, right);
        if (!like_a_crash) REQUIRE((!found.rooms || found.rooms == right.rooms));
        if (!like_a_crash) REQUIRE((reported || found == right));
        ++outcomes[!found.rooms     ? "refused"
                   : reported       ? "reported"
                   : found == right ? "harmless"
                                    : "like a crash"];
    }
    for (const char* outcome : {"refused", "reported", "harmless"}) CHECK(outcomes[outcome] > 0);
    if (!wanted) return;
    for (const auto& [outcome, count] : outcomes) std::cout << outcome << ": " << count << '\n';
}

}  // namespace
}  // namespace gomoku::test
