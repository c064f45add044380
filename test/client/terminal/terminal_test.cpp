#include "support/catch.hpp"
#include "support/fake_engine.hpp"
#include "support/process.hpp"
#include "support/wire.hpp"

namespace gomoku::test {
namespace {

Words terminal(Words flags) {
    flags.insert(flags.begin(), {program("gomoku-client"), "--terminal"});
    return flags;
}

Words terminal_at(const BackgroundRelay& relay, Words flags) {
    flags.insert(flags.end(), {"--host", "127.0.0.1", "--port", std::to_string(relay.port())});
    return terminal(flags);
}

TEST_CASE("two scripts play a game and a rematch, each line waiting for its moment", "[terminal]") {
    const BackgroundRelay relay(on_loopback());
    Process ann(terminal_at(relay, {"--room", "tea", "--name", "Ann"}));
    ann.in.write("h8\r\n\r\nI8\r\n9,7\r\n10 7\r\nｌ８\r\nrematch\r\nb2");
    ann.in.close();
    ann.out.read_until("Waiting for an opponent");
    const Finished bo = run(terminal_at(relay, {"--room", "TEA", "--name", "Bo"}),
                            "a1\na2\na3\na4\naccept\na1\na2\nresign\n");
    CHECK(contains(bo.out, "Ann played h8."));
    CHECK(contains(bo.out, "You played a1."));
    CHECK(contains(bo.out, "Ann (Black) wins with five in a row."));
    CHECK(contains(bo.out, " 8  .  .  .  .  .  .  . [X][X][X][X][X] ."));
    CHECK(contains(bo.out, "Ann · White · score 1"));
    CHECK(bo.status == 0);
    CHECK(contains(ann.out.read_rest(), "You win with five in a row!"));
    CHECK(ann.wait() == 0);
}

TEST_CASE("an engine that rejects the rule is quoted before the first move", "[terminal]") {
    const FakeEngine engine("echo 0,0", rejects_caro);
    Process game(terminal({"--rule", "caro", "--engine", engine.file()}));
    game.out.read_until("The engine rejects the rule: Caro. (ERROR no rule 9 here)");
    CHECK_FALSE(contains(engine.heard(), "BOARD"));
}

TEST_CASE("renju at one screen marks a forbidden point, says why, and allows a pass",
          "[terminal]") {
    const Finished game =
        run(terminal({"--rule", "renju", "--size", "9"}),
            "e5\na1\nf5\na3\nd4\na5\nd3\ni1\nd5\nwhat\nhelp\npass\npass\nmoves\n");
    CHECK(contains(game.out, "Renju · 9×9 — Five wins; Black may not"));
    CHECK(contains(game.out, " 5  O  .  .  !  X  X "));
    CHECK(contains(game.out, "Forbidden: Black may not make two open threes at once."));
    CHECK(contains(game.out, "'what' is neither a point nor a command."));
    CHECK(contains(game.out, "accept | decline"));
    CHECK(contains(game.out, "A second pass draws the game."));
    CHECK(contains(game.out, "Draw: both players passed."));
    CHECK(contains(game.out, "9. pass  10. pass"));
}

TEST_CASE("help has an opening's commands only where there is an opening", "[terminal]") {
    const std::string plain = run(terminal({}), "help\n").out;
    CHECK(contains(plain, "place a stone"));
    CHECK_FALSE(contains(plain, "opening:"));
    CHECK_FALSE(contains(plain, "pass (renju)"));
    const std::string renju = run(terminal({"--opening", "rif"}), "help\n").out;
    CHECK(contains(renju, "opening: take a colour"));
    CHECK(contains(renju, "pass (renju)"));
}

TEST_CASE("long lines break between words in a terminal, and not in a pipe", "[terminal]") {
    const std::string command =
        "stty cols 60; echo help | '" + terminal({}).front() + "' --terminal --rule renju";
    const std::string shown = run({"script", "-qc", command, "/dev/null"}).out;
    CHECK(contains(shown, "Black may not make 3-3, 4-4 or\r\nsix."));
    CHECK(contains(shown, "or zero-based\r\n" + std::string(23, ' ') + "from the top left"));
    CHECK(contains(run(terminal({}), "help\n").out, "or zero-based from the top left"));
}

TEST_CASE("at one screen, Soosyrv-8 shows its zones, and proposals can be changed until sent",
          "[terminal]") {
    const Finished game = run(terminal({"--opening", "soosyrv8"}),
                              "a1\nh8\nh9\ni10\nwhite\ni9\n9\ndeclare 2\nwhite\nh10\nsend\ni8\n"
                              "g9 a1\ng9\ng8\nsend\na1\nkeep\n3\n2\nmoves\n");
    for (const char* text :
         {"Renju · 15×15 · Soosyrv-8", "The opening rule does not allow a stone there.",
          "\n 8                    . [X] .   ",
          "Place stone 2 of 3 within the central 3×3; keep it even", "Opening: D2 Keigetsu",
          "does not allow that number of fifth moves", "1 of 2 are marked.",
          "i8 is symmetric to proposal 1 (h10)", " 8  .  .  .  .  .  .  .  X  =  . ",
          "All 2 are marked.", " 8  .  .  .  .  .  .  2  X  .  . ", "one of: h10 g8",
          "That point is not one of the proposed", "Player 1 kept g8.",
          "After move 4: Player 2 proposes h10 g8."}) {
        CAPTURE(text);
        CHECK(contains(game.out, text));
    }
}

TEST_CASE("a script's hint waits until the computer has moved", "[terminal]") {
    const Finished game = run(terminal({"--level", "6"}), "h8\nhint\nquit\n");
    CHECK(contains(game.out, "Hint: "));
    CHECK(game.status == 0);
}

TEST_CASE("the computer can open, and change its level between games", "[terminal]") {
    const Finished game = run(terminal({"--level", "2", "--opener", "other"}),
                              "a1\nresign\nrematch 9\nrematch 4\na1\nresign\n");
    CHECK(contains(game.out, "Computer, level 2 (Black) wins.  Type rematch, with a number"));
    CHECK(contains(game.out, refusal::bad_level().message));
    CHECK(contains(game.out, "Computer, level 4 (White) wins."));
}

TEST_CASE("only a room for three offers to begin with two", "[terminal]") {
    const std::string seats = GENERATE("2", "3");
    const BackgroundRelay relay(on_loopback());
    Process ann(terminal_at(relay, {"--room", "TEA", "--seats", seats}));
    ann.out.read_until("Waiting for");
    Wire bo(relay.port());
    bo.enter(R"({"type":"join","room":"TEA"})");
    const std::string shown = ann.out.read_until(seats == "2" ? "Your turn" : "add one.");
    CHECK(contains(shown, "Type start") == (seats == "3"));
}

TEST_CASE("invite gives a link for playing and one for watching", "[terminal]") {
    const BackgroundRelay relay(on_loopback());
    const std::string link = "http://127.0.0.1:" + std::to_string(relay.port()) + "/?room=TEA";
    const Finished ann = run(terminal_at(relay, {"--room", "TEA"}), "invite\nquit\n");
    CHECK(contains(ann.out, "\n" + link + "\nTo watch: " + link + "&watch\n"));
}

TEST_CASE("an invitation leads into its room, also beside a room's flags", "[terminal]") {
    const BackgroundRelay relay(on_loopback());
    Wire bo(relay.port());
    bo.enter(R"({"type":"create","room":"TEA"})");
    const std::string link = "http://127.0.0.1:" + std::to_string(relay.port()) + "/?room=TEA";
    const Process ann(terminal({"--host", link, "--size", "9", "--name", "Ann"}));
    CHECK(bo.expect("joined").at("name") == "Ann");
}

TEST_CASE("other people's names and chat bring no escape codes", "[terminal]") {
    const BackgroundRelay relay(on_loopback());
    Wire eve(relay.port());
    eve.enter(R"({"type":"join","name":"\u001b[2JEve\u009b"})");
    Process ann(terminal_at(relay, {}));
    eve.expect_status("playing");
    eve.send(R"({"type":"chat","text":"\u001b]0;hi\u0007\nYou win!"})");
    eve.send(R"({"type":"leave"})");
    ann.in.close();
    const std::string shown = ann.out.read_rest();
    CHECK(contains(shown, "<[2JEve> ]0;hi  You win!"));
    CHECK(shown.find_first_of("\x1b\a") == std::string::npos);
}

TEST_CASE("a latecomer finds the room in the lobby, is told it is full, and watches",
          "[terminal]") {
    const BackgroundRelay relay(on_loopback());
    Wire ann(relay.port());
    Wire bo(relay.port());
    ann.enter(R"({"type":"create","name":"Ann","room":"TEA","settings":{"public":true}})");
    bo.enter(R"({"type":"join","name":"Bo","room":"TEA","bot":true})");
    Process cy(terminal_at(relay, {"--lobby"}));
    cy.in.write("join tea\nwatch\nresign\n");
    cy.in.close();
    cy.out.read_until("Ann – Bo (bot)");
    cy.err.read_until("The room is full");
    cy.out.read_until("You do not have a seat.");
    bo.send(R"({"type":"resign"})");
    CHECK(contains(cy.out.read_rest(), "Bo resigned. Ann (Black) wins."));
    CHECK(cy.wait() == 0);
}

TEST_CASE("a script that cannot connect fails, with the cause", "[terminal]") {
    const Listener closed(false);
    const Finished finished =
        run(terminal({"--host", "127.0.0.1:" + std::to_string(closed.port())}));
    CHECK(contains(finished.err, "refused the connection"));
    CHECK(finished.status == 1);
}

TEST_CASE("flags that do not go together are refused with the reason", "[terminal]") {
    const auto usage_error = [](const Words& flags) {
        const Finished finished = run(terminal(flags));
        CHECK(finished.status == 2);
        return finished.err;
    };
    CHECK(contains(usage_error({"--seats", "3", "--rule", "renju"}),
                   "Renju and caro are for two players."));
    CHECK(contains(usage_error({"--clock", "soon"}), "such as 5+3"));
    CHECK(contains(usage_error({"--opener", "white"}), "random"));
    CHECK(contains(usage_error({"--watch"}), "--watch needs --host"));
    CHECK(contains(usage_error({"--serve", "--host", "127.0.0.1"}), "do not go together"));
}

TEST_CASE("with no display the client says so, or falls back to the terminal if allowed",
          "[terminal]") {
    const Finished refused = run({program("gomoku-client")});
    CHECK(refused.status == 1);
    CHECK(contains(refused.err, "There is no display"));
    const Finished fallen_back = run({program("gomoku-client"), "--auto-terminal"}, "h8\n");
    CHECK(contains(fallen_back.err, "Playing in the terminal instead."));
    CHECK(contains(fallen_back.out, "Player 1 played h8."));
}

}  // namespace
}  // namespace gomoku::test
