#include "gomoku/client/preferences.hpp"
#include "gomoku/records/read.hpp"
#include "gomoku/store/folder.hpp"

#include "client/window/board/grid.hpp"
#include "client/window/ui/layout.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/session_fixture.hpp"
#include "support/wire.hpp"

namespace gomoku::test {
namespace {

using namespace client::window;

const BoardLayout layout({{}, default_window});

class Desktop {
public:
    /// Mesa keeps memory until the end on purpose, which is not our leak.
    Words environment(Words variables = {}) const {
        variables.insert(variables.end(), {"DISPLAY=:" + display_, "ALSOFT_DRIVERS=null",
                                           "LANG=C.UTF-8", "ASAN_OPTIONS=detect_leaks=0"});
        return variables;
    }

    std::string xdotool(Words arguments) const {
        arguments.insert(arguments.begin(), "xdotool");
        const std::string out = run(arguments, "", environment()).out;
        return out.substr(0, out.find('\n'));
    }

private:
    Process server_{
        {"Xvfb", "-displayfd", "1", "-screen", "0", "2200x800x24", "-noreset", "-nolisten", "tcp"}};
    std::string display_ = server_.out.read_until("\n");
};

/// A real client process, driven only through its window.
class Window {
public:
    Window(const Desktop& desktop, const Words& command, const std::string& first_title, int left,
           const Words& variables = {})
        : process(command, desktop.environment(variables)), desktop_(desktop) {
        REQUIRE(eventually([&] {
            id_ = desktop_.xdotool({"search", "--onlyvisible", "--name", first_title});
            return !id_.empty();
        }));
        desktop_.xdotool({"windowmove", "--sync", id_, std::to_string(left), "0"});
    }

    void await_title(const std::string& part) const {
        std::string title;
        eventually(
            [&] { return contains(title = desktop_.xdotool({"getwindowname", id_}), part); });
        CAPTURE(title);
        REQUIRE(contains(title, part));
    }

    void click(Vec at) const {
        desktop_.xdotool({"mousemove", "--window", id_, std::to_string(static_cast<int>(at.x)),
                          std::to_string(static_cast<int>(at.y)), "click", "1"});
    }

    void play(Point point) const {
        await_title("Your turn");
        click(Grid(layout.board, 15, 1).at(point));
        await_title_change();
    }

    void keyboard(Words words) const {
        words.insert(words.begin(), {"windowfocus", "--sync", id_});
        desktop_.xdotool(words);
    }

    Process process;

private:
    void await_title_change() const {
        REQUIRE(eventually(
            [&] { return !contains(desktop_.xdotool({"getwindowname", id_}), "Your turn"); }));
    }

    const Desktop& desktop_;
    std::string id_;
};

TEST_CASE("two windows play by clicks, through a take-back, to a win", "[window][installed]") {
    const Desktop desktop;
    const BackgroundRelay relay(on_loopback());
    const auto client = [&](const char* name) {
        return Words{program("gomoku-client"),
                     "--host",
                     "127.0.0.1",
                     "--port",
                     std::to_string(relay.port()),
                     "--room",
                     "TEA",
                     "--name",
                     name};
    };
    const Window ann(desktop, client("Ann"), "Waiting", 0);
    Window bo(desktop, client("Bo"), "Ann .Black. to move", 1100);

    ann.play({0, 0});
    const Rect actions = PanelLayout(layout.panel).actions;
    ann.click({actions.left + 20, centre_of(actions).y});
    bo.await_title("Ann (Black) to move");
    for (int x = 5; x < 9; ++x) {
        ann.play({x, 7});
        bo.play({x, 14});
    }
    ann.play({9, 7});
    ann.await_title("You win with five in a row!");
    bo.await_title("Ann (Black) wins with five in a row.");

    CHECK(Wire(relay.port()).enter(R"({"type":"watch","room":"TEA"})").at("moves") ==
          json("[[5,7],[5,14],[6,7],[6,14],[7,7],[7,14],[8,7],[8,14],[9,7]]"));
    bo.keyboard({"key", "ctrl+q"});
    CHECK(bo.process.wait() == 0);
    CHECK(bo.process.err.read_rest().empty());
}

TEST_CASE("the home screen and the board work by keyboard, and choices are remembered",
          "[window][installed]") {
    const Desktop desktop;
    const BackgroundRelay relay(on_loopback());
    const std::string host = "127.0.0.1:" + std::to_string(relay.port());
    Window ann(desktop, {program("gomoku-client")}, "^Gomoku$", 0);
    // The file appears once the window is ready for input.
    const auto file = ann.process.home() / ".config/gomoku/client.json";
    REQUIRE(eventually([&] { return std::filesystem::exists(file); }));
    ann.keyboard({"type", "Ann\t" + host + "\ttea"});
    ann.keyboard({"key", "Return"});
    ann.await_title("Waiting for an opponent");

    Wire bo(relay.port());
    CHECK(bo.enter(R"({"type":"join","room":"TEA"})").at("players").at(0).at("name") == "Ann");
    ann.await_title("Your turn");
    ann.keyboard({"key", "c", "1", "2", "Right", "Return", "ctrl+b"});
    const Json moved = bo.expect("moved");
    CHECK(moved.at("x") == 3);
    CHECK(moved.at("y") == 3);

    ann.keyboard({"key", "ctrl+q", "Tab", "Return"});
    CHECK(bo.expect("over").at("reason") == "resign");
    CHECK(ann.process.wait() == 0);
    CHECK(client::load_preferences(file).preferences ==
          client::Preferences{
              .name = "Ann", .host = host, .room = "tea", .background = "2-paper.jpg"});
}

TEST_CASE("closing the window keeps the seat, and home leads back to it", "[window]") {
    const Desktop desktop;
    const BackgroundRelay relay(on_loopback());
    const UserData user;
    Wire bo = game_left_for_later(user, relay.port(), "TEA");
    for (const char* answer : {"Return", "ctrl+q"}) {
        Window ann(desktop, {program("gomoku-client")}, "Your move in TEA", 0, user.environment());
        ann.click({layout.board.left + 200, layout.panel.top + 100});
        ann.await_title("Your turn (White)");
        ann.keyboard({"key", "ctrl+q", answer});
        CHECK(ann.process.wait() == 0);
    }
    CHECK(Wire(relay.port()).enter(R"({"type":"watch","room":"TEA"})").at("status") == "playing");
}

TEST_CASE("closing the window keeps a room that waits for a friend", "[window]") {
    const Desktop desktop;
    const BackgroundRelay relay(on_loopback());
    const std::string host = "127.0.0.1:" + std::to_string(relay.port());
    Window ann(desktop,
               {program("gomoku-client"), "--host", host, "--room", "TEA", "--rule", "renju"},
               "Waiting", 0);
    ann.keyboard({"key", "ctrl+q"});
    CHECK(ann.process.wait() == 0);
    const Json state = Wire(relay.port()).enter(R"({"type":"join","room":"TEA"})");
    CHECK(state.at("settings").at("rule") == "renju");
}

TEST_CASE("a device link in Host is adopted, and never stored with the choices", "[window]") {
    const Desktop desktop;
    const BackgroundRelay relay(on_loopback());
    const UserData phone;
    const UserData user;
    const Wire bo = game_left_for_later(phone, relay.port(), "TEA");
    const Window ann(desktop, {program("gomoku-client")}, "^Gomoku$", 0, user.environment());
    const auto file = ann.process.home() / ".config/gomoku/client.json";
    REQUIRE(eventually([&] { return std::filesystem::exists(file); }));
    ann.keyboard({"type", "\t" + phone.keys().all().at(0).device_link() + "\n"});
    ann.await_title("Player · Your move in TEA");
    CHECK(client::load_preferences(file).preferences.name == "Ann");
    CHECK_FALSE(contains(bytes_of(file), "key"));
}

TEST_CASE("a rematch that begins brings its board out from under a review", "[window]") {
    const Desktop desktop;
    const BackgroundRelay relay(on_loopback());
    Wire bo(relay.port());
    bo.enter(R"({"type":"create","room":"TEA"})");
    const Window ann(desktop,
                     {program("gomoku-client"), "--host",
                      "http://127.0.0.1:" + std::to_string(relay.port()) + "/?room=TEA"},
                     "to move", 0);
    bo.move(7, 7);
    bo.send(R"({"type":"resign"})");
    ann.await_title("You win");
    const Rect actions = PanelLayout(layout.panel).actions;
    ann.click({actions.left + 20, centre_of(actions).y});
    bo.expect("offered");
    ann.click({actions.left + actions.width - 20, centre_of(actions).y});
    ann.await_title("Move 1 of 1");
    bo.send(R"({"type":"accept","kind":"rematch"})");
    ann.await_title("Your turn");
}

TEST_CASE("a record opens in the window, takes a variation, and is saved only when meant",
          "[window]") {
    const Desktop desktop;
    const TemporaryFolder folder;
    const auto file = folder.path() / "game.sgf";
    save_document(file, "(;GM[4]SZ[15]PB[Ann]PW[Bo];B[hh];W[ii];B[jj])");
    Window ann(desktop, {program("gomoku-client"), file}, "Move 3 of 3", 0);
    ann.keyboard({"key", "Home", "Right"});
    ann.await_title("Move 1 of 3");
    ann.keyboard({"key", "a", "1", "Return"});
    ann.await_title("Move 2 of 2");
    // The first quit only warns of the unsaved variation. Pressing Enter, even twice, does not
    // overwrite the existing file.
    ann.keyboard({"key", "ctrl+q", "ctrl+s", "ctrl+a"});
    ann.keyboard({"type", file.string() + "\n\n"});
    ann.keyboard({"key", "Escape", "Up"});
    ann.await_title("Move 2 of 3");
    CHECK(records::read_file(file).records.front().tree.size() == 4);
    ann.keyboard({"key", "ctrl+s", "ctrl+a"});
    ann.keyboard({"type", file.string() + "\n\t\n"});
    ann.keyboard({"key", "ctrl+q"});
    CHECK(ann.process.wait() == 0);
    CHECK(records::read_file(file).records.front().tree.size() == 5);
}

}  // namespace
}  // namespace gomoku::test
