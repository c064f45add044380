#include "gomoku/store/database.hpp"
#include "gomoku/store/folder.hpp"

#include "store/wal_checkpointer.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"

namespace gomoku::test {
namespace {

TEST_CASE("the WAL starts over once no reader holds it, and every commit is kept", "[store]") {
    const TemporaryFolder folder;
    const auto file = folder.path() / "test.db";
    sqlite::Connection writer(file, true);
    writer.execute(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF; PRAGMA journal_size_limit = 0;"
        "CREATE TABLE t (n INTEGER PRIMARY KEY, filler)");
    const sqlite::WalCheckpointer checkpointer(writer);
    std::int64_t rows = 0;
    const auto commit_shrinks_wal = [&] {
        const auto size = [&] { return std::filesystem::file_size(file.string() + "-wal"); };
        const auto before = size();
        writer.execute("INSERT INTO t (filler) VALUES (zeroblob(200000))");
        ++rows;
        return size() < before;
    };
    {
        sqlite::Connection reader(file, false);
        const sqlite::Transaction snapshot(reader, sqlite::Transaction::Kind::read);
        REQUIRE(reader.number("SELECT count(*) FROM t") == 0);
        while (rows < 60) CHECK_FALSE(commit_shrinks_wal());
        CHECK(reader.number("SELECT count(*) FROM t") == 0);
    }
    for (int round = 0; round < 3; ++round) REQUIRE(eventually(commit_shrinks_wal));

    sqlite::Connection reader(file, false);
    CHECK(reader.number("SELECT count(*) FROM t WHERE length(filler) = 200000") == rows);
    CHECK(reader.number("SELECT integrity_check = 'ok' FROM pragma_integrity_check") == 1);
}

TEST_CASE("a backlog of the log is cut twice as fast as entries are added", "[store]") {
    const TemporaryFolder folder;
    Database database(folder.path(), std::chrono::seconds(0));
    std::int64_t position = 1;
    const auto write = [&](int entries, std::int64_t keep_from) {
        Batch batch;
        for (int i = 0; i < entries; ++i) batch.add({position++, EntryKind::closed});
        batch.keep_from = keep_from;
        database.write(batch, std::chrono::sys_seconds(std::chrono::seconds(1)));
    };
    const auto first_kept = [&] {
        return sqlite::Connection(database.file(), false).number("SELECT min(position) FROM log");
    };
    write(3000, 0);
    write(128, 1001);
    const std::int64_t start = first_kept();
    for (int i = 0; i < 16; ++i) write(16, 1001);
    CHECK(first_kept() - start == 2 * 16 * 16);
    write(1000, 1001);
    CHECK(first_kept() == 1001);
}

}  // namespace
}  // namespace gomoku::test
