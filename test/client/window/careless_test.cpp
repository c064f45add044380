// Real windows, used as people do who are not looking.

#include "support/window_fixture.hpp"

namespace gomoku::test {
namespace {

/// Ann has Black in a window, and Bo is played by the test.
struct WindowGame {
    WindowGame() {
        bo.enter(R"({"type":"join","room":"TEA","name":"Bo"})");
        ann.await_title("Your turn");
    }

    /// Bo answers the move that he hears next, which is returned.
    Point exchange(Point reply) {
        const Json moved = bo.expect("moved");
        ann.await_title("to move");
        bo.move(reply.x, reply.y);
        bo.expect("moved");
        ann.await_title("Your turn");
        return {moved.at("x").to_number<int>(), moved.at("y").to_number<int>()};
    }

    Desktop desktop;
    BackgroundRelay relay{on_loopback()};
    Window ann{desktop, client_at(relay, {"--room", "TEA"}), "Waiting", 0};
    Wire bo{relay.port()};
};

TEST_CASE("what is typed goes to the chat, wherever the focus was, and places no stone",
          "[window]") {
    WindowGame game;
    game.ann.keyboard({"type", "h8 is mine\n"});
    CHECK(game.bo.expect("chat").at("text") == "h8 is mine");
    game.ann.click(on_board({7, 7}));
    CHECK(game.exchange({0, 0}) == Point{7, 7});

    // With the chat open, even a point's name is something to say.
    game.ann.keyboard({"type", "b4\ngood luck\n"});
    CHECK(game.bo.expect("chat").at("text") == "b4");
    CHECK(game.bo.expect("chat").at("text") == "good luck");
    // The first Escape only comes back from an earlier position.
    game.ann.keyboard({"key", "Prior", "Escape", "d", "4", "Return"});
    CHECK(game.bo.expect("chat").at("text") == "d4");
    game.ann.keyboard({"key", "Escape", "Return", "space", "c", "3", "Return"});
    CHECK(game.exchange({0, 1}) == Point{2, 12});
}

TEST_CASE("Invite copies a link for watching once the room is full, or the one for playing",
          "[window]") {
    WindowGame game;
    const std::string link = "http://127.0.0.1:" + std::to_string(game.relay.port()) + "/?room=TEA";
    const auto copied = [&] {
        game.ann.keyboard({"key", "Escape", "0", "ctrl+a", "ctrl+v", "Return"});
        return game.bo.expect("chat").at("text");
    };
    const Vec invite = right_of(online_room.header) - Vec(0, online_room.header.height / 2 - 15);
    game.ann.click(invite);
    CHECK(copied() == Json(link + "&watch"));
    game.ann.click(invite);
    game.ann.click(centre_of(layout.board) - Vec(100, 194));
    CHECK(copied() == Json(link));
}

TEST_CASE("a room code of spaces does not pair with a stranger", "[window]") {
    const Desktop desktop;
    const BackgroundRelay relay(on_loopback());
    const Window ann(desktop, {program("gomoku-client")}, "^Gomoku$", 0);
    ann.keyboard({"type", "\t127.0.0.1:" + std::to_string(relay.port()) + "\t  \nTEA\n"});
    ann.await_title("Waiting for an opponent");
    Wire bo(relay.port());
    bo.enter(R"({"type":"join","room":"TEA"})");
    ann.await_title("Your turn");
}

TEST_CASE("a click on an earlier position only returns to the game", "[window]") {
    WindowGame game;
    game.ann.click(on_board({7, 7}));
    game.bo.expect("moved");
    game.ann.await_title("to move");
    game.ann.keyboard({"key", "Prior"});
    game.ann.await_title("Move 0 of 1");
    game.bo.move(0, 0);
    game.bo.expect("moved");
    game.ann.await_title("Move 0 of 2 · Your turn");
    game.ann.click(on_board({1, 1}), 2);
    game.ann.click(on_board({2, 2}));
    CHECK(game.exchange({0, 1}) == Point{2, 2});
}

TEST_CASE("removing a player is asked first, and a question does not outlive its game",
          "[window]") {
    WindowGame game;
    Rect cards = online_room.cards;
    game.ann.click(right_of(inset(cut_bottom(cards, online_room.card_pitch), 10, 0)), 2);
    // This one only closes the question.
    game.ann.click(on_board({1, 1}));
    game.ann.click(on_board({7, 7}));
    CHECK(game.exchange({0, 0}) == Point{7, 7});

    game.ann.click(right_of(panel.actions));
    game.bo.send(R"({"type":"resign"})");
    game.ann.await_title("You win");
    game.ann.click(left_of(online_room.answers));
    CHECK(game.bo.expect("offered").at("kind") == "rematch");
}

TEST_CASE("leaving claims the game of an opponent who did not come back", "[window]") {
    const Desktop desktop;
    RelayOptions options = on_loopback();
    options.lobby.grace = Millis{1};
    const BackgroundRelay relay(options);
    const Window ann(desktop, client_at(relay, {"--room", "TEA"}), "Waiting", 0);
    Wire cy(relay.port());
    cy.enter(R"({"type":"watch","room":"TEA"})");
    Wire(relay.port()).enter(R"({"type":"join","room":"TEA"})");
    cy.expect("overdue");
    // Once she sees her move, she has heard all that came before it.
    ann.play({7, 7});
    ann.click(right_of(panel.tools));
    ann.keyboard({"key", "Return"});
    const Json over = cy.expect("over");
    CHECK(over.at("reason") == "abandoned");
    CHECK(over.at("winner") == 0);
}

TEST_CASE("a rematch that is offered during a review is answered there", "[window]") {
    WindowGame game;
    game.ann.play({7, 7});
    game.bo.send(R"({"type":"resign"})");
    game.ann.await_title("You win");
    game.ann.click(right_of(online_room.answers));
    game.ann.await_title("of 1");
    game.bo.send(R"({"type":"offer","kind":"rematch"})");
    game.ann.await_title("Bo offers a rematch. · Move");
    game.ann.click({layout.panel.left + layout.panel.width - 130, layout.panel.top + 27});
    game.ann.await_title("Bo (Black) to move");
}

TEST_CASE("a spectator can review a game after its players have gone, and returns to the lobby",
          "[window]") {
    const Desktop desktop;
    const BackgroundRelay relay(on_loopback());
    Wire ann(relay.port());
    Wire bo(relay.port());
    ann.enter(R"({"type":"create","room":"TEA","settings":{"public":true}})");
    bo.enter(R"({"type":"join","room":"TEA"})");
    ann.move(7, 7);
    const Window cy(desktop, client_at(relay, {"--lobby"}), "Lobby", 0);
    // The list comes unannounced, and until then Watch is not there.
    const Rect page = list_page({{}, default_window});
    REQUIRE(eventually([&] {
        if (contains(cy.title(), "Lobby")) cy.click({centre_of(page).x - 30, page.top + 165});
        return contains(cy.title(), "to move");
    }));

    resign_and_leave(bo);
    resign_and_leave(ann);
    REQUIRE(eventually([&] {
        cy.keyboard({"key", "Return"});
        return contains(cy.title(), "of 1");
    }));
    cy.keyboard({"key", "Escape"});
    cy.await_title("wins");
    cy.click(right_of(panel.tools));
    cy.await_title("Lobby");
}

}  // namespace
}  // namespace gomoku::test
