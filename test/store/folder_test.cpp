#include "gomoku/store/folder.hpp"

#include <fstream>

#include "support/catch.hpp"
#include "support/process.hpp"

namespace gomoku::test {
namespace {

namespace fs = std::filesystem;

std::string first_word(const fs::path& file) {
    std::string word;
    std::ifstream(file) >> word;
    return word;
}

TEST_CASE("saving a document keeps its link and permissions, and makes no folder", "[store]") {
    const TemporaryFolder folder;
    const fs::path file = folder.path() / "game.sgf";
    const fs::path link = folder.path() / "link.sgf";
    save_document(file, "old");
    fs::permissions(file, fs::perms(0640));
    fs::create_symlink(file, link);
    save_document(link, "new");
    CHECK(first_word(file) == "new");
    CHECK(fs::is_symlink(link));
    CHECK(fs::status(file).permissions() == fs::perms(0640));
    CHECK_THROWS_AS(save_document(folder.path(), "x"), StorageError);
    CHECK_THROWS_AS(save_document(folder.path() / "typo" / "game.sgf", "x"), StorageError);
}

TEST_CASE("a write that fails leaves the old document, and nothing beside it", "[store]") {
    const TemporaryFolder folder;
    const fs::path file = folder.path() / "game.sgf";
    save_document(file, "old");
    const Finished cut =
        run({"prlimit", "--fsize=10", program("gomoku"), "convert", "-", "-o", file}, "h8i9");
    CHECK(cut.status == 1);
    CHECK(first_word(file) == "old");
    CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 1);
}

}  // namespace
}  // namespace gomoku::test
