#include <optional>

#include "gomoku/client/code_lookup.hpp"
#include "gomoku/client/hosted_relay.hpp"
#include "gomoku/client/room_buttons.hpp"
#include "gomoku/client/wording_tournament.hpp"

#include "support/organiser.hpp"
#include "support/session_fixture.hpp"

namespace gomoku::test {
namespace {

struct Entrant {
    Entrant(std::uint16_t port, const std::string& code, bool enters = true)
        : client(network, {.address = {"127.0.0.1", port},
                           .code = code,
                           .keeps_keys_in = user.path("keys"),
                           .enters = enters,
                           .name = "Ann"}) {
        settle();
    }

    void until(const std::function<bool()>& condition) {
        REQUIRE(eventually([&] {
            client.poll(now());
            return condition();
        }));
    }

    void settle() {
        until([&] { return !client.busy(); });
    }

    const answer::Tournament& tournament() const { return client.tournament().value(); }

    UserData user;
    Network network;
    TournamentClient client;
};

/// Options for a relay that can be started again where it was.
RelayOptions kept_in(const TemporaryFolder& data, std::uint16_t port = 0) {
    RelayOptions options = on_loopback();
    options.data = data.path();
    options.port = port;
    return options;
}

CodeLookup::Found look_up(std::uint16_t port, const std::string& typed) {
    Network network;
    CodeLookup lookup(network, {{"127.0.0.1", port}, Organiser::key_of("Ann")}, typed, false);
    REQUIRE(eventually([&] { return lookup.poll(); }));
    return lookup.found();
}

TEST_CASE("a link names a tournament or a card, with or without a sentence's punctuation",
          "[client]") {
    CHECK(parse_destination("http://example.org/?tournament=k7xw-da3m.")->tournament == "K7XWDA3M");
    CHECK(parse_destination("http://example.org/#card=ABCDEFGHJK。")->card == "ABCDEFGHJK");
    CHECK(parse_destination("http://example.org/?card=ABCDEFGHJK&tournament") ==
          Destination{{"example.org", 80}});
}

TEST_CASE("a board waits for its opponent by name, and offers no invitation, take-back or rematch",
          "[client]") {
    const BackgroundRelay relay(on_loopback());
    Organiser organiser(relay.port());
    organiser.open();
    Entrant ann(relay.port(), organiser.code());
    CHECK(ann.user.keys().all().size() == 1);
    organiser.enter("Bo");
    organiser.start_round();
    ann.until([&] { return ann.client.has_new_board(); });
    CHECK(own_board_text(ann.tournament()) == "Round 1: you play Bo on board 1.");

    SessionFixture board(ann.client.go_to_board(), ann.user.options());
    CHECK_FALSE(ann.client.has_new_board());
    board.enter();
    CHECK(contains(board.status(), "Waiting for Bo"));
    CHECK_FALSE(board.session.invitation());
    Wire bo = organiser.sit("Bo");
    board.until([&] { return board.state().turn().has_value(); });
    CHECK(action_buttons(board.session.model()).front().id == "draw");
    board.act(command::Resign{});
    CHECK(action_buttons(board.session.model()).empty());
    ann.until([&] { return !ann.client.board_to_play(); });
    CHECK(own_board_text(ann.tournament()) == "Round 1: you forfeited against Bo.");
    CHECK(standing_text(ann.tournament()) == "Points: 0 · Place: 2");
}

TEST_CASE(
    "after a restart of the relay all is followed again, and a withdrawal made meanwhile arrives",
    "[client]") {
    const TemporaryFolder data;
    std::optional<BackgroundRelay> relay(std::in_place, kept_in(data));
    const std::uint16_t port = relay->port();
    Organiser organiser(port);
    organiser.open();
    Entrant ann(port, organiser.code());
    ann.client.follow_standings(true);
    ann.client.follow_wall(true);
    ann.until([&] { return ann.client.standings().size() == 1; });

    relay.reset();
    ann.until([&] { return ann.client.lost_at().has_value(); });
    ann.client.withdraw();
    relay.emplace(kept_in(data, port));
    ann.settle();
    CHECK(next_text(ann.client, now()) == "You have withdrawn.");
    for (const char* name : {"Bo", "Cy"}) organiser.enter(name);
    organiser.start_round();
    ann.until([&] { return ann.client.standings().size() == 2 && ann.client.wall().size() == 1; });
    ann.client.enter("");
    ann.settle();
    CHECK(ann.tournament().entered);
}

TEST_CASE(
    "the standings and the wall of a large field come whole, and the wall starts afresh each round",
    "[client]") {
    const BackgroundRelay relay(on_loopback());
    Organiser organiser(relay.port());
    organiser.open();
    for (int batch = 0; batch < 3; ++batch) {
        boost::json::array names;
        for (int index = 0; index < 100; ++index)
            names.emplace_back("P" + std::to_string(100 * batch + index));
        organiser.ask({{"type", "add_members"}, {"club", organiser.code()}, {"names", names}},
                      "cards");
    }
    organiser.start_round();
    Entrant visitor(relay.port(), organiser.code(), false);
    visitor.client.follow_standings(true);
    visitor.client.follow_wall(true);
    visitor.until([&] {
        return visitor.client.standings().size() == 300 && visitor.client.wall().size() == 150;
    });
    CHECK(visitor.client.standings().back().number == 300);
    CHECK(visitor.client.wall().back().board.summary.board == 150);
    CHECK(visitor.user.keys().all().empty());

    boost::json::array leaving;
    for (int member = 1; member <= 296; ++member) leaving.emplace_back(member);
    for (int board = 1; board <= 150; ++board)
        organiser.ask({{"type", "set_result"}, {"round", 1}, {"board", board}, {"points", {1, 0}}});
    organiser.ask({{"type", "set_entry"}, {"members", leaving}, {"status", "withdrawn"}});
    organiser.start_round();
    visitor.until([&] { return visitor.client.wall().size() == 2; });
}

TEST_CASE("a refused command leaves the tournament followed, and a deleted one ends it",
          "[client]") {
    const BackgroundRelay relay(on_loopback());
    Organiser organiser(relay.port());
    organiser.open();
    organiser.ask({{"type", "set_tournament"}, {"closed", true}});
    Entrant ann(relay.port(), organiser.code());
    CHECK(ann.client.take_refusal() == refusal::entries_closed());
    CHECK_FALSE(ann.client.problem());
    organiser.ask({{"type", "delete_tournament"}}, "done");
    ann.until([&] { return ann.client.problem().has_value(); });
}

TEST_CASE("a card opens a club's tournament, and its rooms to watch", "[client]") {
    const BackgroundRelay relay(on_loopback());
    Organiser organiser(relay.port());
    const std::string card = organiser.open_in_club("Annie");
    Entrant ann(relay.port(), organiser.code());
    CHECK(ann.client.needs_card());
    ann.client.use_card(card);
    ann.settle();
    CHECK(ann.tournament().you.value().name == "Annie");
    CHECK(ann.tournament().entered);

    const Json other = organiser.ask({{"type", "add_members"},
                                      {"club", ann.tournament().club},
                                      {"names", boost::json::array{"Bo"}}},
                                     "cards");
    organiser.ask({{"type", "set_entry"},
                   {"members", boost::json::array{other.at("members").at(0).at("member")}},
                   {"status", "playing"}});
    organiser.start_round();
    ann.until([&] { return ann.client.board_to_play() != nullptr; });
    // Bo has no device, so they play on a real board.
    CHECK_FALSE(ann.client.has_new_board());
    const Plan watch{
        Intent::watch, {"127.0.0.1", relay.port()}, "", ann.client.board_to_play()->room};
    SessionFixture(watch, ann.user.options()).enter();
    CHECK(SessionFixture(watch, UserData().options()).problem() == refusal::not_member.message);
}

TEST_CASE("a typed code is a room if there is one, and otherwise a tournament or a card",
          "[client]") {
    const BackgroundRelay relay(on_loopback());
    Organiser organiser(relay.port());
    const std::string card = organiser.open_in_club("Ann");
    CHECK_FALSE(may_be_club_code("LUNCH"));
    CHECK(look_up(relay.port(), "BIRTHDAY").kind == CodeLookup::Kind::nothing);
    CHECK(look_up(relay.port(), organiser.code()).kind == CodeLookup::Kind::tournament);
    const auto club = look_up(relay.port(), card.substr(0, 5) + " " + card.substr(5, 5)).club;
    CHECK(card_text(club.value()) == "You are Ann in Stones.");
    Wire bo(relay.port());
    bo.enter(R"({"type":"create","room":"BIRTHDAY"})");
    CHECK(look_up(relay.port(), "birthday").kind == CodeLookup::Kind::room);
}

TEST_CASE("hosting sets aside a damaged file that may hold the organiser's key", "[client]") {
    const TemporaryFolder folder;
    replace_file(folder.path() / "host.json", "half a key");
    Network network;
    const HostedRelay hosted(network, folder.path(), Address{"127.0.0.1", 0}, "/");
    CHECK(HostedRelay::saved_in(folder.path()).value().key == hosted.organiser().key);
    CHECK(bytes_of(folder.path() / "host.json.damaged") == "half a key");
}

TEST_CASE("hosting again has the same port, organiser and tournament, or says that it cannot",
          "[client]") {
    const TemporaryFolder folder;
    Network network;
    std::optional<HostedRelay> hosted;
    hosted.emplace(network, folder.path(), Address{"127.0.0.1", 0}, "/");
    const PlayerKey host = hosted->organiser();
    Organiser organiser(host.address.port, host.key);
    organiser.open();
    REQUIRE(eventually([&] {
        hosted->poll(now());
        return HostedRelay::saved_in(folder.path()).value().unfinished == "Cup";
    }));
    hosted.reset();
    {
        const BackgroundRelay other({.bind = "127.0.0.1", .port = host.address.port});
        CHECK_THROWS_AS(HostedRelay(network, folder.path(), {"127.0.0.1"}, "/"), ListenError);
    }
    hosted.emplace(network, folder.path(), Address{"127.0.0.1"}, "/");
    CHECK(hosted->organiser().key == host.key);
    CHECK(organiser.tournament().at("organiser") == true);
}

}  // namespace
}  // namespace gomoku::test
