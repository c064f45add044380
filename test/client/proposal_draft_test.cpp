#include "gomoku/client/proposal_draft.hpp"

#include "support/session_fixture.hpp"

namespace gomoku::test {
namespace {

constexpr Point h10{7, 5};
constexpr Point i8{8, 7};
constexpr Point g7{6, 8};
constexpr Point a1{0, 14};

/// Both seats of a Soosyrv-8 game, in which Black is to propose after h8 h9 i10 i9.
struct DraftFixture : SessionFixture {
    explicit DraftFixture(int declared)
        : SessionFixture({.intent = Intent::share_screen,
                          .settings = {.rule = Rule::renju, .opening = Opening::soosyrv8}}) {
        enter();
        until([&] { return state().game.has_value(); });
        for (const GameAction& action :
             std::vector<GameAction>{Move({7, 7}), Move({7, 6}), Move({8, 5}), Option::white,
                                     Move({8, 6}), Declaration{declared}, Option::black}) {
            REQUIRE_FALSE(draft.is_open());
            send(command_for(action, *state().game));
        }
        REQUIRE(draft.is_open());
    }

    void send(const RoomAction& action) {
        const Game before = *state().game;
        REQUIRE_FALSE(session.act(action));
        until([&] { return state().game != before; });
        draft.follow(session.model());
    }

    ProposalDraft draft;
};

TEST_CASE("proposals are marked and taken off until they are sent", "[client]") {
    DraftFixture game(2);
    ProposalDraft& draft = game.draft;
    CHECK(draft.toggle({7, 7}) == explain(refusal::occupied()));
    CHECK(draft.toggle({15, 0}) == explain(refusal::off_board()));
    CHECK_FALSE(draft.toggle(h10));
    CHECK_FALSE(draft.is_complete());
    CHECK_FALSE(draft.toggle(g7));
    CHECK(draft.toggle(a1) == "All 2 are marked. Take one off first, or send them.");
    CHECK_FALSE(draft.toggle(h10));
    CHECK_FALSE(draft.toggle(a1));
    REQUIRE(draft.is_complete());

    game.send(draft.command());
    CHECK(game.state().turn()->opening->proposals == std::vector{g7, a1});
    CHECK_FALSE(draft.is_open());
    CHECK(draft.points().empty());
}

TEST_CASE("a symmetric proposal is refused with its twin, until that is taken off", "[client]") {
    DraftFixture game(3);
    ProposalDraft& draft = game.draft;
    draft.toggle(g7);
    draft.toggle(h10);
    CHECK(draft.toggle(i8) ==
          "i8 is symmetric to proposal 2 (h10), so they count as the same move.");
    CHECK(draft.clash().value().point == i8);
    CHECK(draft.clash().value().twin == h10);
    draft.toggle(h10);
    CHECK_FALSE(draft.clash());
    CHECK_FALSE(draft.toggle(i8));
}

TEST_CASE("a lone proposal moves to the point marked last, and outlasts a lost connection",
          "[client]") {
    DraftFixture game(1);
    game.draft.toggle(h10);
    CHECK_FALSE(game.draft.toggle(i8));
    RoomModel reconnecting = game.session.model();
    reconnecting.forget_room();
    game.draft.follow(reconnecting);
    game.draft.follow(game.session.model());
    CHECK(game.draft.points() == std::vector{i8});
}

}  // namespace
}  // namespace gomoku::test
