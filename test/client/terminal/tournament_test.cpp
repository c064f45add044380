#include "support/organiser.hpp"
#include "support/session_fixture.hpp"

namespace gomoku::test {
namespace {

Words terminal_in(const Organiser& organiser, Words flags = {}) {
    flags.insert(flags.begin(), {program("gomoku-client"), "--terminal", "--host", organiser.host(),
                                 "--tournament", organiser.code()});
    return flags;
}

TEST_CASE("the terminal is taken to its board each round, and ends with the standings",
          "[terminal]") {
    const BackgroundRelay relay(on_loopback());
    Organiser organiser(relay.port());
    organiser.open({{"rounds", 2}});
    organiser.enter("王小明");
    Process ann(terminal_in(organiser, {"--name", "Ann"}));
    ann.out.read_until("You have entered as Ann.");
    organiser.start_round();
    ann.out.read_until("Round 1: you play 王小明 on board 1.");
    ann.out.read_until("Waiting for 王小明");
    ann.in.write("pairings\n");
    CHECK(contains(ann.out.read_until("not started"), "Opener"));
    organiser.resign("王小明");
    ann.out.read_until("Round 1: you won against 王小明 by forfeit.");

    organiser.ask({{"type", "withdraw"}, {"key", Organiser::key_of("王小明")}});
    organiser.enter("Bo");
    organiser.start_round();
    ann.in.write("resign\n");
    ann.in.close();
    const Wire bo = organiser.sit("Bo");
    const std::string end = ann.out.read_rest();
    CAPTURE(end);
    CHECK(contains(end, "Round 2: you forfeited against Bo."));
    CHECK(contains(end, "  Name                Points  Buchholz  Berger  R1  R2\n"));
    CHECK(contains(end, "  Ann                      1  "));
    CHECK(contains(end, "  王小明 (withdrawn)       0  "));
    CHECK(contains(end, "The tournament is over."));
    CHECK(ann.wait() == 0);
}

TEST_CASE("the terminal enters, withdraws and returns, and lists the tournament next time",
          "[terminal]") {
    const BackgroundRelay relay(on_loopback());
    Organiser organiser(relay.port());
    organiser.open();
    const UserData user;
    const Finished ann = run(terminal_in(organiser), "enter\nenter Ann\nwithdraw\nenter\nquit\n",
                             user.environment());
    CAPTURE(ann.out);
    CHECK(contains(ann.out, "Type enter and your name to play."));
    CHECK(contains(ann.out, refusal::name_needed.message));
    CHECK(contains(ann.out, "You have withdrawn.\nYou have entered as Ann."));
    organiser.await("players", 1);
    CHECK(contains(run({program("gomoku-client"), "--my-games"}, "", user.environment()).out,
                   "--tournament " + organiser.code()));
}

TEST_CASE("a card leads the terminal to its club's tournament", "[terminal]") {
    const BackgroundRelay relay(on_loopback());
    Organiser organiser(relay.port());
    const std::string card = organiser.open_in_club("Annie");
    const Finished typed = run(terminal_in(organiser), "card " + card + "\n");
    CHECK(contains(typed.err, refusal::not_member.message));
    CHECK(contains(typed.out, "Type enter to play as Annie."));
    const Finished linked = run(
        {program("gomoku-client"), "--terminal", "http://" + organiser.host() + "/#card=" + card});
    CHECK(contains(linked.out, "You are Annie in Stones.\nCup"));
    CHECK(run(terminal_in(organiser, {"--card", "AAAAABBBBB"})).status == 1);
}

TEST_CASE("the terminal watches a board, and comes back when its game ends", "[terminal]") {
    const BackgroundRelay relay(on_loopback());
    Organiser organiser(relay.port());
    organiser.open();
    for (const char* name : {"Bo", "Cy"}) organiser.enter(name);
    organiser.start_round();
    const Wire bo = organiser.sit("Bo");
    Process ann(terminal_in(organiser));
    ann.in.write("watch 2\nwatch 1\n");
    ann.out.read_until("No open board has that number.");
    ann.out.read_until("Waiting for Cy");
    organiser.resign("Cy");
    ann.out.read_until("Cy resigned.");
    ann.out.read_until("Waiting for the organiser to start round 2");
    ann.in.close();
    CHECK(ann.wait() == 0);
}

}  // namespace
}  // namespace gomoku::test
