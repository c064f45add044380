#include "client/window/screens/settings/settings_edit.hpp"
#include "support/rng.hpp"
#include "support/window_fixture.hpp"

namespace gomoku::test {
namespace {

TEST_CASE("a window declares by keyboard, and sends proposals without the one that clashed",
          "[window]") {
    const Desktop desktop;
    const BackgroundRelay relay(on_loopback());
    SessionFixture bo({Intent::create,
                       {"127.0.0.1", relay.port()},
                       "Bo",
                       "TEA",
                       {.rule = Rule::renju, .opening = Opening::soosyrv8}});
    bo.enter();
    const Window ann(desktop, client_at(relay, {"--room", "TEA"}), "Bo to place", 0);
    const Rect answers = RoomLayout(panel.body, 1, 2, true).answers;
    const auto bo_plays = [&](const GameAction& action) {
        bo.until([&] { return bo.session.model().our_turn() && !bo.session.busy(); });
        REQUIRE_FALSE(bo.session.act(command_for(action, *bo.state().game)));
    };
    for (const Point point : {Point{7, 7}, Point{7, 6}, Point{8, 5}}) bo_plays(Move(point));
    ann.await_title("choose your colour");
    ann.click(right_of(answers));
    ann.await_title("stone 4");
    ann.keyboard({"type", "i9\n"});
    ann.await_title("declare a number");
    // The first Enter is one too many for the stone.
    ann.keyboard({"type", "\n3\n"});
    bo_plays(Option::white);

    ann.await_title("propose fifth moves");
    // a1, h10, its twin i8, and a1 again, which takes it off.
    for (const Point point : {Point{0, 14}, Point{7, 5}, Point{8, 7}, Point{0, 14}})
        ann.click(on_board(point));
    ann.click(on_board({6, 8}), 2);
    ann.click(left_of(answers));
    ann.click(on_board({10, 9}));
    ann.click(left_of(answers), 2);
    bo.until([&] { return bo.state().turn()->step() == StepKind::selection; });
    CHECK(bo.state().turn()->opening->proposals == std::vector<Point>{{7, 5}, {6, 8}, {10, 9}});
}

TEST_CASE("at a shared screen, a double click answers for one player only", "[window]") {
    const Desktop desktop;
    const Window both(
        desktop, {program("gomoku-client"), "--local", "--rule", "renju", "--opening", "yamaguchi"},
        "stone 1", 0);
    const Rect answers = RoomLayout(panel.body, 0, 2, true).answers;
    const auto click = [&](Vec at, const std::string& next) {
        both.click(at, 2);
        both.await_title(next);
    };
    both.click(on_board({0, 0}));
    click(on_board({7, 7}), "stone 2");
    click(on_board({7, 6}), "stone 3");
    click(on_board({8, 6}), "to declare");
    // Take White comes up where Declare was.
    click(right_of(answers), "Player 2 to choose");
    click(left_of(answers), "Player 1 to place opening stone 4");
    click(on_board({6, 6}), "Player 2 to propose");
    both.keyboard({"type", "a1\nb2\n"});
    both.keyboard({"key", "ctrl+Return"});
    both.await_title("Player 1 to keep");
    both.click(on_board({3, 3}));
    click(on_board({1, 13}), "Player 1 (White) to move");
}

TEST_CASE("home plays the computer under a preset, and remembers it", "[window]") {
    const Desktop desktop;
    const Window ann(desktop, {program("gomoku-client")}, "^Gomoku$", 0);
    // From the name, backwards to the last preset, and on to the button.
    ann.keyboard({"key", "--repeat", "13", "--repeat-delay", "1", "shift+Tab"});
    ann.keyboard({"key", "Return"});
    ann.keyboard({"key", "--repeat", "10", "--repeat-delay", "1", "Tab"});
    ann.keyboard({"key", "Return"});
    ann.await_title("Your turn: place opening stone 1");
    CHECK(ann.saved_preferences() ==
          Preferences{.computer_rule = Rule::renju, .computer_opening = Opening::taraguchi10});
}

TEST_CASE("no order of choices in the form gives settings that a relay refuses", "[window]") {
    Rng rng(1);
    Settings settings;
    for (int change = 0; change < 2000; ++change) {
        const int kind = rng.below(12);
        if (kind == 0) {
            const Preset preset = rng.pick(presets());
            preset.apply_to(settings);
            REQUIRE(preset.matches(settings));
        } else if (kind == 1) {
            set_rule(settings, rng.pick(all_of<Rule>()));
        } else if (kind == 2) {
            set_opening(settings, rng.pick(openings_for(settings.rule)));
        } else if (kind == 3) {
            set_seats(settings, 2 + rng.below(2));
        } else {
            set_size(settings, settings.rules().size + rng.pick(std::array{-1, 1}));
        }
        REQUIRE_FALSE(check(settings));
        REQUIRE(std::ranges::count(openings_for(settings.rule), settings.opening) == 1);
    }
}

}  // namespace
}  // namespace gomoku::test
