#include "gomoku/records/read.hpp"

#include "client/window/screens/review/study_layout.hpp"
#include "client/window/ui/text_edit.hpp"
#include "support/window_fixture.hpp"

namespace gomoku::test {
namespace {

TEST_CASE("text of many lines keeps its line ends, however they were spelled", "[window]") {
    CHECK(TextEdit(20, "a\r\nb\rc\n\n\td", TextEdit::Lines::many).text() == "a\nb\nc\n\n d");
    CHECK(TextEdit(20, "a\nb").text() == "a b");
}

TEST_CASE("a position is set up, solved, written on, and saved on the way out", "[window]") {
    const Desktop desktop;
    const TemporaryFolder folder;
    const auto file = folder.path() / "problem.sgf";
    const StudyLayout study({{}, default_window});
    Window ann(desktop, {program("gomoku-client")}, "^Gomoku$", 0);
    ann.click({layout.panel.left + layout.panel.width - 135, layout.panel.top + 24});
    ann.await_title("Move 0 of 0");
    ann.keyboard({"key", "ctrl+e"});
    ann.await_title("Set up");
    ann.keyboard({"type", "g8\nh8\ni8\n"});
    ann.keyboard({"key", "ctrl+x", "a", "1", "Return", "ctrl+e"});
    ann.await_title("not saved");
    ann.keyboard({"key", "ctrl+k", "a", "Return", "c", "Up", "End", "b", "Escape", "ctrl+m"});
    ann.click(on_board({3, 3}));
    ann.keyboard({"key", "ctrl+f"});
    REQUIRE(eventually([&] {
        ann.keyboard({"key", "ctrl+a"});
        return contains(ann.title(), "of 3");
    }));

    // Neither leaving nor closing twice loses it.
    ann.click(right_of(study.tools));
    ann.keyboard({"key", "Escape", "ctrl+q", "ctrl+q", "Return"});
    ann.keyboard({"type", file.string() + "\n"});
    CHECK(ann.process.wait() == 0);
    const records::Record saved = records::read_file(file).records.front();
    CHECK(saved.setup.size() == 4);
    CHECK(main_moves(saved).size() == 3);
    const records::Notes& notes = saved.tree.notes(records::GameTree::root);
    CHECK(notes.comment == "ab\nc");
    CHECK(notes.marks == std::vector{records::Mark{{3, 3}, records::Shape::label, "A"}});
}

TEST_CASE("setting a position up in a game leaves the game beneath it", "[window]") {
    const Desktop desktop;
    const TemporaryFolder folder;
    const auto file = folder.path() / "game.sgf";
    save_document(file, "(;GM[4]SZ[15];B[hh];W[ii];B[jj])");
    const Window ann(desktop, {program("gomoku-client"), file}, "Move 3 of 3", 0);
    ann.keyboard({"key", "ctrl+e", "a", "1", "Return", "ctrl+e"});
    ann.await_title("Move 0 of 0");
    // From Save, on to Discard.
    ann.keyboard({"key", "Escape", "Tab", "Return"});
    ann.await_title("Move 3 of 3");
    CHECK_FALSE(contains(ann.title(), "not saved"));
}

}  // namespace
}  // namespace gomoku::test
