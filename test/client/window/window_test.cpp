#include "gomoku/client/paths.hpp"
#include "gomoku/client/preferences.hpp"
#include "gomoku/records/read.hpp"
#include "gomoku/store/folder.hpp"

#include "support/window_fixture.hpp"

namespace gomoku::test {
namespace {

TEST_CASE("two windows play by clicks, through a take-back, to a win", "[window][installed]") {
    const Desktop desktop;
    const BackgroundRelay relay(on_loopback());
    const Window ann(desktop, client_at(relay, {"--room", "TEA", "--name", "Ann"}), "Waiting", 0);
    Window bo(desktop, client_at(relay, {"--room", "TEA", "--name", "Bo"}), "Ann .Black. to move",
              1100);

    ann.play({0, 0});
    ann.click(left_of(panel.actions));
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
    CHECK(ann.saved_preferences() ==
          client::Preferences{
              .name = "Ann", .host = host, .room = "tea", .background = "2-paper.jpg"});
}

TEST_CASE("closing the window keeps the seat, and home leads back to it", "[window]") {
    const Desktop desktop;
    const BackgroundRelay relay(on_loopback());
    const UserData user;
    Wire bo = game_left_for_later(user, relay.port(), "TEA");
    for (const char* answer : {"Return", "ctrl+q"}) {
        Window ann(desktop, {program("gomoku-client")}, "Your turn in TEA", 0, user.environment());
        ann.click(first_unfinished_row);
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
    ann.keyboard({"type", "\t" + phone.keys().all().at(0).device_link() + "\n"});
    ann.await_title("Player · Your turn in TEA");
    CHECK(ann.saved_preferences().name == "Ann");
    CHECK_FALSE(contains(bytes_of(ann.preferences_path()), "key"));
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
    // A second click would land on Withdraw.
    ann.click(left_of(online_room.answers), 2);
    bo.expect("offered");
    ann.click(right_of(online_room.answers));
    ann.await_title("Move 1 of 1");
    bo.send(R"({"type":"accept","kind":"rematch"})");
    ann.await_title("Your turn");
    // The review has gone, so leaving leads home.
    ann.click(right_of(panel.tools));
    ann.keyboard({"key", "Return"});
    ann.await_title("Your turn in TEA");
    CHECK(ann.title() == "Your turn in TEA – Gomoku");
}

TEST_CASE("home starts the computer's game as chosen, and its level changes between games",
          "[window]") {
    const Desktop desktop;
    const Window ann(desktop, {program("gomoku-client")}, "^Gomoku$", 0);
    // From the name, backwards to White and to Renju, and on to the button.
    ann.keyboard({"key", "--repeat", "7", "--repeat-delay", "1", "shift+Tab"});
    ann.keyboard({"key", "Return", "shift+Tab", "shift+Tab", "shift+Tab", "Return"});
    ann.keyboard({"key", "--repeat", "7", "--repeat-delay", "1", "Tab"});
    ann.keyboard({"key", "Return"});
    ann.await_title("Your turn (White)");
    ann.resign();
    ann.await_title("Computer, level 3 (Black) wins.");

    const Rect answers = RoomLayout(panel.body, 0, 2).answers;
    ann.click(left_of(answers));
    ann.click(centre_of(answers));
    ann.await_title("Your turn (Black)");
    ann.resign();
    ann.await_title("Computer, level 2 (White) wins.");
    CHECK(ann.saved_preferences() == Preferences{.settings = {.level = 2},
                                                 .computer_rule = Rule::renju,
                                                 .computer_opener = Opener::other});
}

TEST_CASE(
    "a new room keeps its seat from an earlier game's computer, and a taken code stays in the form",
    "[window]") {
    const Desktop desktop;
    const BackgroundRelay relay(on_loopback());
    Wire other(relay.port());
    other.enter(R"({"type":"create","room":"TEA"})");
    const TemporaryFolder config;
    const auto file = config.path() / "gomoku/client.json";
    save_preferences({.host = "127.0.0.1:" + std::to_string(relay.port()),
                      .room = "TEA",
                      .settings = {.computers = 1, .opener = Opener::other}},
                     file);
    const Window ann(desktop, {program("gomoku-client")}, "^Gomoku$", 0,
                     {"XDG_CONFIG_HOME=" + config.path().string()});
    ann.keyboard({"key", "Tab", "Tab", "Tab", "Tab", "Return", "Return"});
    ann.await_title("New room · A room with that code already exists.");
    ann.keyboard({"type", "2\n"});
    ann.await_title("Waiting for an opponent");
    Wire bo(relay.port());
    bo.enter(R"({"type":"join","room":"TEA2","name":"Bo"})");
    ann.await_title("Bo (Black) to move");
}

TEST_CASE("a taken code on the command line keeps the flags' settings in the form", "[window]") {
    const Desktop desktop;
    const BackgroundRelay relay(on_loopback());
    Wire other(relay.port());
    other.enter(R"({"type":"create","room":"TEA"})");
    const Window ann(desktop, client_at(relay, {"--create", "--room", "TEA", "--rule", "caro"}),
                     "New room", 0);
    ann.keyboard({"type", "2\n"});
    ann.await_title("Waiting for an opponent");
    CHECK(Wire(relay.port()).enter(R"({"type":"watch","room":"TEA2"})").at("settings").at("rule") ==
          "caro");
}

TEST_CASE("pictures from the command line and from the window are remembered", "[window]") {
    const Desktop desktop;
    const TemporaryFolder folder;
    const Words config{"XDG_CONFIG_HOME=" + folder.path().string()};
    const auto remembered = [&] {
        return load_preferences(folder.path() / "gomoku/client.json").preferences;
    };
    const std::string cat = folder.path() / "cat.jpg";
    const std::string dog = folder.path() / "dog.jpg";
    for (const std::string& copy : {cat, dog})
        std::filesystem::copy(resource_folder() / "backgrounds/2-paper.jpg", copy);
    {
        const Window first(desktop, {program("gomoku-client"), "--local", "--background", cat},
                           "to move", 0, config);
        CHECK(remembered().background == cat);
        first.click(left_of(panel.tools));
        first.click(left_of(panel.actions));
        first.await_title("Add a picture");
        first.keyboard({"key", "ctrl+a"});
        first.keyboard({"type", dog + "\n"});
        first.await_title("Background");
        CHECK(remembered().pictures == Words{cat, dog});
    }
    // It begins with the picture last shown, which is therefore the one removed.
    const Window second(desktop, {program("gomoku-client"), "--local"}, "to move", 0, config);
    second.click(left_of(panel.tools));
    second.click(right_of(panel.actions));
    CHECK(eventually([&] { return remembered().pictures == Words{cat}; }));
}

TEST_CASE("a lone game opens on the board, where a guessed encoding can be changed", "[window]") {
    const Desktop desktop;
    const TemporaryFolder folder;
    const auto file = folder.path() / "game.sgf";
    // In Big5 this name ends in the byte of a backslash, so a wrong guess swallows a move.
    save_document(file, "(;GM[4]PB[\xB3\x5C];B[hh];W[ii])");
    const Window ann(desktop, {program("gomoku-client"), file}, "Move 1 of 1", 0);
    const Rect board = layout.board;
    const float bottom = board.top + board.height;
    ann.click({board.left + board.width - 160, bottom - 35});
    ann.click({centre_of(board).x, bottom - 150});
    ann.await_title("Move 2 of 2");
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
    ann.keyboard({"type", "good luck with h8\n\n"});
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
