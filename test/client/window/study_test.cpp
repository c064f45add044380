#include "gomoku/records/read.hpp"

#include "client/window/screens/library/record_row.hpp"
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
    ann.click(learn_button);
    ann.await_title("Learn");
    ann.keyboard({"key", "Tab", "Return"});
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

TEST_CASE("the next run saves a study in the folder of the last", "[window]") {
    const Desktop desktop;
    const TemporaryFolder config;
    const TemporaryFolder folder;
    const auto save_as = [&](const std::string& typed) {
        Window ann(desktop, {program("gomoku-client")}, "^Gomoku$", 0,
                   {"XDG_CONFIG_HOME=" + config.path().string()});
        ann.click(learn_button);
        ann.await_title("Learn");
        ann.keyboard({"key", "Tab", "Return"});
        ann.await_title("Move 0 of 0");
        ann.keyboard({"key", "a", "1", "Return"});
        ann.await_title("Move 1 of 1");
        ann.keyboard({"key", "ctrl+q", "Return"});
        ann.keyboard({"type", typed + "\n"});
        CHECK(ann.process.wait() == 0);
    };
    save_as((folder.path() / "first.sgf").string());
    save_as("second.sgf");
    CHECK(std::filesystem::exists(folder.path() / "second.sgf"));
}

TEST_CASE("a collection lists a problem by its name, and by who is to move", "[window]") {
    const ListRow row =
        row_for(records::read_bytes("(;GM[4]GN[No. 7]AB[hh]PL[W])").records.front());
    CHECK(row.title == "No. 7");
    CHECK(row.right_text == "White to move");
}

/// A window that was started on a file.
struct OpenedRecord {
    OpenedRecord(const std::string& sgf, const std::string& title)
        : ann(desktop, command_for(sgf), title, 0) {}

    Words command_for(const std::string& sgf) const {
        save_document(file, sgf);
        return {program("gomoku-client"), file};
    }

    Desktop desktop;
    TemporaryFolder folder;
    std::filesystem::path file = folder.path() / "game.sgf";
    Window ann;
};

TEST_CASE("saving offers the study's own file, and asks unless the study wrote it last",
          "[window]") {
    const OpenedRecord opened("(;GM[4]SZ[15];B[hh])", "Move 1 of 1");
    const Window& ann = opened.ann;
    CHECK(contains(ann.title(), "game.sgf"));
    const auto saved_moves = [&] {
        return main_moves(records::read_file(opened.file).records.front()).size();
    };
    // From the name, on to Replace.
    ann.keyboard({"key", "a", "1", "Return", "ctrl+s", "Return", "Tab", "Return"});
    REQUIRE(eventually([&] { return saved_moves() == 2; }));
    ann.keyboard({"key", "a", "2", "Return", "ctrl+s", "Return", "Left"});
    ann.await_title("Move 2 of 3");
    CHECK(saved_moves() == 3);

    std::filesystem::last_write_time(opened.file, {});
    ann.keyboard({"key", "End", "a", "3", "Return", "ctrl+s", "Return", "Escape", "Left"});
    ann.await_title("Move 3 of 4");
    CHECK(saved_moves() == 3);
}

TEST_CASE("Esc closes a dialog, then the notice of an encoding, and leaves the board", "[window]") {
    const OpenedRecord opened("(;GM[4]PB[\xD5\xC5\xC8\xFD];B[hh];W[ii])", "Move 2 of 2");
    opened.ann.keyboard({"key", "ctrl+s", "Escape", "Escape", "Left"});
    opened.ann.await_title("Move 1 of 2");
}

TEST_CASE("Esc that comes too late to stop the solver does not leave the study", "[window]") {
    const OpenedRecord opened("(;GM[4]SZ[15]AB[gh][hh][ih]PL[B])", "Move 0 of 0");
    const Window& ann = opened.ann;
    ann.keyboard({"key", "ctrl+f"});
    REQUIRE(eventually([&] {
        ann.keyboard({"key", "ctrl+a"});
        return contains(ann.title(), "of 3");
    }));
    ann.keyboard({"key", "Escape", "End"});
    ann.await_title("Move 3 of 3");
}

TEST_CASE("playing from here as the other colour gives the computer the move", "[window]") {
    const OpenedRecord opened("(;GM[4]SZ[15];B[hh];W[ii])", "Move 2 of 2");
    // From Start, on to White, and back.
    opened.ann.keyboard(
        {"key", "ctrl+p", "Tab", "Tab", "Return", "shift+Tab", "shift+Tab", "Return"});
    opened.ann.await_title("Your turn (White)");
}

TEST_CASE("setting a position up in a game leaves the game beneath it", "[window]") {
    const OpenedRecord opened("(;GM[4]SZ[15];B[hh];W[ii];B[jj])", "Move 3 of 3");
    const Window& ann = opened.ann;
    ann.keyboard({"key", "ctrl+e", "a", "1", "Return", "ctrl+e"});
    ann.await_title("Move 0 of 0");
    // From Save, on to Discard.
    ann.keyboard({"key", "Escape", "Tab", "Return"});
    ann.await_title("Move 3 of 3");
    CHECK_FALSE(contains(ann.title(), "not saved"));
}

}  // namespace
}  // namespace gomoku::test
