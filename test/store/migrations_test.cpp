#include "store/migrations.hpp"

#include <csignal>

#include <sys/wait.h>

#include "gomoku/store/folder.hpp"

#include "support/catch.hpp"
#include "support/process.hpp"

namespace gomoku::test {
namespace {

using sqlite::Connection;

/// The third rewrites more than fits in SQLite's cache, so its pages reach the disk unfinished.
std::vector<sqlite::Migration> migrations_with(const std::function<void()>& midway) {
    return {[](Connection& file) { file.execute("CREATE TABLE t (n, filler)"); },
            [](Connection& file) {
                file.execute(
                    "WITH RECURSIVE c(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM c WHERE i < 500)"
                    " INSERT INTO t SELECT 1, zeroblob(1000) FROM c");
            },
            [midway](Connection& file) {
                file.execute("PRAGMA cache_size = 5; UPDATE t SET n = 2 * n; CREATE TABLE u (n)");
                midway();
            }};
}

TEST_CASE("a migration that fails or is killed leaves the format before it, whole", "[store]") {
    const TemporaryFolder folder;
    const auto open = [&] {
        Connection file(folder.path() / "test.db", true);
        file.execute("PRAGMA journal_mode = WAL");
        return file;
    };
    SECTION("it fails") {
        Connection file = open();
        CHECK_THROWS_AS(migrate(file, migrations_with([&] { file.execute("nonsense"); })),
                        StorageError);
        CHECK(file.number("SELECT sum(n) FROM t") == 500);
    }
    SECTION("it is killed") {
        const pid_t child = fork();
        if (child == 0) {
            Connection file = open();
            migrate(file, migrations_with([] { raise(SIGKILL); }));
            _exit(0);
        }
        int status = 0;
        waitpid(child, &status, 0);
        REQUIRE(WIFSIGNALED(status));
    }
    Connection file = open();
    CHECK(format_of(file) == 2);
    CHECK(file.number("SELECT sum(n) FROM t") == 500);
    for (int again = 0; again < 2; ++again) {
        migrate(file, migrations_with([] {}));
        CHECK(format_of(file) == 3);
        CHECK(file.number("SELECT sum(n) FROM t") == 1000);
    }
}

}  // namespace
}  // namespace gomoku::test
