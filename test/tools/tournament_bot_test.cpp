#include <csignal>
#include <optional>

#include "support/fake_engine.hpp"
#include "support/organiser.hpp"
#include "support/relay_process.hpp"

namespace gomoku::test {
namespace {

/// Bots that share a data folder, as those of one user do.
struct BotMachine {
    static Words command(const Organiser& organiser, Words flags = {}) {
        flags.insert(flags.begin(),
                     {program("gomoku"), "bot", "--tournament", organiser.link(), "--level", "2"});
        return flags;
    }

    Words environment() const { return {"XDG_DATA_HOME=" + data.path().string()}; }

    TemporaryFolder data;
};

TEST_CASE("three bots of one name on one machine play a round robin out", "[tools]") {
    const BackgroundRelay relay(on_loopback());
    Organiser organiser(relay.port());
    organiser.open({{"format", "round_robin"},
                    {"automatic", true},
                    {"pause_s", 0},
                    {"settings", {{"size", 9}}}});
    const BotMachine machine;
    Process first(BotMachine::command(organiser), machine.environment());
    Process second(BotMachine::command(organiser), machine.environment());
    Process third(BotMachine::command(organiser), machine.environment());
    organiser.await("players", 3);
    organiser.start_round();
    for (Process* bot : {&first, &second, &third}) {
        const std::string log = bot->out.read_rest();
        CAPTURE(log);
        CHECK(contains(log, "Cup · Points: "));
        CHECK(contains(log, "The tournament is over."));
        CHECK_FALSE(contains(log, "forfeit"));
        CHECK(bot->wait() == 0);
    }
}

TEST_CASE("a bot keeps its entry and its game through its own restart and the relay's", "[tools]") {
    const TemporaryFolder data;
    std::optional<RelayProcess> relay(std::in_place, relay_command({"--data", data.path()}));
    const std::uint16_t port = relay->port;
    Organiser organiser(port);
    organiser.open({{"rounds", 1}});
    organiser.enter("Ann");
    const BotMachine machine;
    std::optional<Process> bot(std::in_place, BotMachine::command(organiser),
                               machine.environment());
    organiser.await("players", 2);
    organiser.start_round();
    Wire ann = organiser.sit("Ann");
    ann.expect_status("playing");

    const int signal = GENERATE(SIGKILL, SIGTERM);
    bot->signal(signal);
    bot->wait();
    bot.emplace(BotMachine::command(organiser), machine.environment());
    bot->out.read_until("Seated in room");
    relay->kill();
    bot->out.read_until("Reconnecting…");
    relay.emplace(relay_command({"--data", data.path()}, std::to_string(port)));
    organiser.resign("Ann");
    CHECK(contains(bot->out.read_rest(), "Round 1: you won against Ann"));
    CHECK(bot->wait() == 0);
    CHECK(organiser.standings().as_array().size() == 2);
}

TEST_CASE("a bot claims the game of an opponent who does not come back", "[tools]") {
    RelayOptions options = on_loopback();
    options.lobby.grace = Millis{50};
    const BackgroundRelay relay(options);
    Organiser organiser(relay.port());
    organiser.open({{"rounds", 1}});
    organiser.enter("Ann");
    Process bot(BotMachine::command(organiser));
    organiser.await("players", 2);
    organiser.start_round();
    organiser.sit("Ann").expect_status("playing");
    CHECK(contains(bot.out.read_rest(), "Round 1: you won against Ann"));
    CHECK(bot.wait() == 0);
}

TEST_CASE("a bot enters a club's tournament only with a card", "[tools]") {
    const BackgroundRelay relay(on_loopback());
    Organiser organiser(relay.port());
    const std::string card = organiser.open_in_club("Robot");
    const Finished stranger = run(BotMachine::command(organiser));
    CHECK(stranger.status == 1);
    CHECK(contains(stranger.err, refusal::not_member.message));
    Process member(BotMachine::command(organiser, {"--card", card.substr(0, short_card_length)}));
    member.out.read_until("Entered Cup as Robot.");
    organiser.await("players", 1);
}

TEST_CASE("a bot whose engine cannot start enters nothing", "[tools]") {
    const BackgroundRelay relay(on_loopback());
    Organiser organiser(relay.port());
    organiser.open();
    CHECK(run(BotMachine::command(organiser, {"--engine", "/no/such"})).status == 1);
    CHECK(organiser.ask({{"type", "standings"}}, "standings").as_object()["rows"] == json("[]"));
}

TEST_CASE("a bot whose engine rejects the tournament's rule enters nothing", "[tools]") {
    const BackgroundRelay relay(on_loopback());
    Organiser organiser(relay.port());
    organiser.open({{"settings", {{"rule", "caro"}}}});
    const FakeEngine engine("echo 0,0", rejects_caro);
    const Finished bot = run(BotMachine::command(organiser, {"--engine", engine.file()}));
    CHECK(bot.status == 1);
    CHECK(contains(bot.err, "rejects the rule: Caro. (ERROR no rule 9 here)"));
    CHECK(organiser.ask({{"type", "standings"}}, "standings").as_object()["rows"] == json("[]"));
}

}  // namespace
}  // namespace gomoku::test
